import { realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { mayBeBlueprint } from '../../src/check/blueprint/read/recognise.ts';
import { isConfigurationFile, isValueFile } from '../../src/check/hcl/module/file-paths.ts';
import { addProblems } from '../files/collect-problems.ts';
import { fileStart } from '../files/file-start.ts';
import { InputError, type Problem } from '../files/problem.ts';
import { MEGABYTE } from '../files/read-text.ts';
import { isTerraformFile } from '../files/terraform-folder.ts';

/** A `candidate` was found by walking, and is passed over if it turns out to be no blueprint. */
export interface Template {
  kind: 'blueprint' | 'candidate' | 'module' | 'rfs-package';
  /** A module's is its folder. */
  path: string;
  /** A .tfvars file of the module that Terraform reads only when it is named. */
  values?: string;
}

const DATA_FILE = /\.(?:ya?ml|json|tosca)$/i;
const MAX_BYTES_SEARCHED = 16 * MEGABYTE;

function looksLikeBlueprint(path: string): boolean {
  const text = fileStart(path, Math.min(statSync(path).size, MAX_BYTES_SEARCHED));
  return mayBeBlueprint({ path, text });
}

async function walk(folder: string): Promise<Template[]> {
  const { globSync } = await import('tinyglobby');
  const options = { cwd: folder, ignore: ['**/node_modules/**'], caseSensitiveMatch: false };
  return globSync('**/*.{tf,tofu,yaml,yml,json}', options)
    .sort()
    .map((file) => join(folder, file))
    .flatMap((path): Template[] => {
      if (isConfigurationFile(path)) return [{ kind: 'module', path: dirname(path) }];
      return DATA_FILE.test(path) && looksLikeBlueprint(path) ? [{ kind: 'candidate', path }] : [];
    });
}

async function templatesAt(path: string, rfs: boolean): Promise<Template[]> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new InputError({ file: path, message: 'There is no such file or folder.' });
  if (stats.isDirectory()) return rfs ? [{ kind: 'rfs-package', path }] : walk(path);
  if (/\.zip$/i.test(path)) return [{ kind: 'rfs-package', path }];
  if (isTerraformFile(path))
    return [rfs ? { kind: 'rfs-package', path } : { kind: 'module', path: dirname(path) }];
  if (isValueFile(path)) return [{ kind: 'module', path: dirname(path), values: path }];
  if (DATA_FILE.test(path) || (stats.isFile() && looksLikeBlueprint(path)))
    return [{ kind: 'blueprint', path }];
  throw new InputError({
    file: path,
    message: 'This is not a template.',
    hint: 'Name a blueprint (.yaml, .json), a Terraform file (.tf, .tf.json, .tfvars), an RFS package (.zip) or a folder.',
  });
}

/** Each template once, however many of the paths lead to it. Hidden folders and node_modules are not walked. */
export async function findTemplates(paths: readonly string[], rfs = false): Promise<Template[]> {
  const templates = new Map<string, Template>();
  const problems: Problem[] = [];
  for (const path of paths) {
    const found = await templatesAt(path, rfs).catch((error) => addProblems(problems, error));
    for (const template of found ?? []) {
      const key = realpathSync(template.values ?? template.path);
      if ((templates.get(key)?.kind ?? 'candidate') === 'candidate') templates.set(key, template);
    }
  }
  if (problems.length > 0) throw new InputError(problems);
  return [...templates.values()];
}
