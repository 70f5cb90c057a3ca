import type { CatalogView } from '../../../catalog/view.ts';
import type { CheckResult, TemplateFile } from '../../finding.ts';
import { Reporter, type Severity } from '../../reporter.ts';
import { quote } from '../../wording.ts';
import { checkWorkspace } from '../check.ts';
import { baseName, isConfigurationFile } from '../module/file-paths.ts';
import { openWorkspace, resultsOf } from '../module/workspace.ts';
import { checkExtensions } from './extension.ts';
import { checkRfsRules } from './template-rules.ts';

export interface PackageEntry {
  /** Inside the package. A folder's ends with a slash. */
  path: string;
  size: number;
  /** Only for the files that `isReadByRfs`. */
  bytes?: Uint8Array;
}

/** A zip, or a folder that is to become one. */
export interface RfsPackage {
  path: string;
  entries: PackageEntry[];
  /** A folder has none. */
  packedSize?: number;
  /** Only a folder's templates were taken, so the modules that they call are not missing. */
  loose?: boolean;
  /** Why the content could not be read. */
  failure?: { rule: 'rfs-package' | 'limit'; message: string };
}

export interface PackageResult extends CheckResult {
  /** The texts that the findings point into. */
  files: TemplateFile[];
}

const MAX_BYTES = 2 ** 20;
const MAX_BODY_BYTES = 51_200;
const MAX_FILES = 100;
const MAX_NAME_BYTES = 255;
const MAX_PATH_BYTES = 2048;
const START = { from: 0, to: 0 };

export function isReadByRfs(path: string): boolean {
  return isConfigurationFile(path) || (path.endsWith('.rfs.json') && !baseName(path).startsWith('._'));
}

const byteLength = (text: string): number => new TextEncoder().encode(text).length;

export function checkPackage(rfsPackage: RfsPackage, catalogs: readonly CatalogView[]): PackageResult {
  const reporter = new Reporter({ path: rfsPackage.path, text: '' });
  const report = (rule: string, message: string, severity: Severity = 'error'): void =>
    reporter.report(severity, rule, START, message);
  checkSizes(rfsPackage, report);
  for (const { path } of rfsPackage.entries) checkPath(path, rfsPackage.packedSize !== undefined, report);
  if (rfsPackage.failure) report(rfsPackage.failure.rule, rfsPackage.failure.message);
  else if (!rfsPackage.entries.some(({ path }) => /^[^/]+\.tf(?:\.json)?$/.test(path))) {
    report(
      'rfs-package',
      'RFS needs a .tf or .tf.json file at the root of the package, not inside a folder.',
    );
  }

  const { files, undecoded } = decodeEntries(rfsPackage, report);
  const templates = files.filter(({ path }) => isConfigurationFile(path));
  // Nothing lies outside the package, so a folder that is not among its files is missing.
  const workspace = openWorkspace(templates, catalogs, undecoded || rfsPackage.loose ? undefined : () => []);
  for (const module of workspace.modules) module.broken ||= undecoded;
  const counts = checkWorkspace(workspace);
  checkRfsRules(workspace);
  const extensions = files.filter(({ path }) => !isConfigurationFile(path));
  const { findings, secrets } = resultsOf(workspace);
  return {
    findings: [
      ...reporter.findings(),
      ...findings,
      ...checkExtensions(extensions, rfsPackage.path, workspace.modules[0]),
    ],
    secrets,
    files: files.length > 0 ? files : [reporter.file],
    ...counts,
  };
}

type Report = (rule: string, message: string, severity?: Severity) => void;

function checkSizes({ entries, packedSize = 0 }: RfsPackage, report: Report): void {
  const files = entries.filter(({ path }) => !path.endsWith('/'));
  const unpacked = files.reduce((sum, { size }) => sum + size, 0);
  for (const [size, state] of [
    [packedSize, 'packed'],
    [unpacked, 'unpacked'],
  ] as const) {
    if (size > MAX_BYTES)
      report('rfs-size', `The package is ${size.toLocaleString('en')} bytes ${state}, and RFS allows 1 MB.`);
  }
  if (packedSize === 0 && files.length === 1 && unpacked > MAX_BODY_BYTES && unpacked <= MAX_BYTES) {
    report(
      'rfs-size',
      'The template is over 50 KB, so RFS takes it only from OBS (template_uri), not as template_body.',
      'warning',
    );
  }
  if (files.length > MAX_FILES)
    report('rfs-size', `The package has ${files.length} files, and RFS allows ${MAX_FILES}.`);
}

function checkPath(path: string, zipped: boolean, report: Report): void {
  const refuse = (cause: string, severity?: Severity): void =>
    report('rfs-package', `${quote(path)} ${cause}`, severity);
  const parts = path.replace(/\/$/, '').split(/[/\\]/);
  if (/^(?:[/\\]|[a-z]:[/\\])/i.test(path)) refuse('is an absolute path, which RFS refuses.');
  else if (parts.some((part) => /^\.{0,2}$/.test(part)))
    refuse('has an empty, . or .. part, which RFS refuses.');
  if (parts.some((part) => byteLength(part) > MAX_NAME_BYTES))
    refuse(`has a name longer than the ${MAX_NAME_BYTES} bytes that RFS allows.`);
  if (byteLength(path) > MAX_PATH_BYTES)
    refuse(`is longer than the ${MAX_PATH_BYTES} bytes that RFS allows.`);
  if (path.endsWith('.tfvars')) {
    refuse(
      'must be left out of the zip. RFS takes the values of variables separately.',
      zipped ? 'error' : 'warning',
    );
  }
}

function decodeEntries(
  { path: root, entries }: RfsPackage,
  report: Report,
): { files: TemplateFile[]; undecoded: boolean } {
  const files: TemplateFile[] = [];
  let undecoded = false;
  for (const { path, bytes } of entries) {
    if (!bytes) continue;
    try {
      const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
      if (text.startsWith('\ufeff') && path.endsWith('.json')) {
        report(
          'rfs-package',
          `${quote(path)} starts with a byte order mark, which one edition of RFS refuses in JSON.`,
          'warning',
        );
      }
      files.push({ path: `${root.replace(/[/\\]$/, '')}/${path}`, text: text.replace(/^\ufeff/, '') });
    } catch {
      undecoded = true;
      report('rfs-package', `${quote(path)} is not UTF-8 text, which is all that RFS reads.`);
    }
  }
  return { files, undecoded };
}
