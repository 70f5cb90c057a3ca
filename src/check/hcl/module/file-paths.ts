// Paths here are only compared and joined, with either slash, so that they work without Node.

export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

export function folderOf(path: string): string {
  return joinFolder(path, '..');
}

export function joinFolder(folder: string, relative: string): string {
  const parts: string[] = [];
  for (const part of `${folder}/${relative}`.split(/[/\\]/)) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return (/^[/\\]{1,2}/.exec(folder)?.[0] ?? '') + parts.join('/') || '.';
}

/** Terraform passes over hidden files. */
export function isConfigurationFile(path: string): boolean {
  return /^[^.].*\.(?:tf|tofu)(?:\.json)?$/s.test(baseName(path));
}

export function isValueFile(path: string): boolean {
  return /\.tfvars(?:\.json)?$/.test(path);
}

/** A .tfvars file that Terraform loads without being told to. */
export function isAutomaticValueFile(path: string): boolean {
  return /^(?:terraform|.*\.auto)\.tfvars(?:\.json)?$/s.test(baseName(path));
}

export function isOverrideFile(path: string): boolean {
  return /(?:^|_)override\.(?:tf|tofu)(?:\.json)?$/.test(baseName(path));
}

export function isLocalSource(source: string): boolean {
  return /^\.\.?[/\\]/.test(source);
}
