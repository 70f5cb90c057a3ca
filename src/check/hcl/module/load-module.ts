import type { CatalogView } from '../../../catalog/view.ts';
import type { TemplateFile } from '../../finding.ts';
import { Reporter } from '../../reporter.ts';
import { parseHcl } from '../syntax/parse.ts';
import { compareText } from '../values/value.ts';
import { applyLayout } from './apply-layout.ts';
import { declareBlocks } from './declare.ts';
import { baseName, isAutomaticValueFile, isOverrideFile, isValueFile } from './file-paths.ts';
import { FILE } from './layouts.ts';
import type { Module, SourceFile } from './module.ts';
import { secretsOfFile } from './secrets.ts';

/** Override files and .auto.tfvars files come late, and a .tfvars file that had to be named comes last. */
function loadOrder({ path }: TemplateFile): string {
  const late = isOverrideFile(path) || /\.auto\.tfvars/.test(path);
  const named = isValueFile(path) && !isAutomaticValueFile(path);
  return `${named ? 2 : Number(late)}${baseName(path)}`;
}

/** Parses the files of one folder, and reports faults of syntax and layout and names declared twice. */
export function loadModule(
  folder: string,
  files: readonly TemplateFile[],
  catalogs: readonly CatalogView[],
): Module {
  const module: Module = {
    folder,
    catalogs,
    files: [],
    valueFiles: [],
    declarations: new Map(),
    requirements: new Map(),
    overridden: new Map(),
    secrets: [],
    broken: false,
    mayDeclare: () => module.broken,
    isAbridged: () => false,
  };
  const paths = new Set(files.map(({ path }) => path));
  // OpenTofu reads main.tofu in place of main.tf.
  const isReplaced = (path: string): boolean =>
    /\.tf(?:\.json)?$/.test(path) && paths.has(path.replace(/\.tf(?=(?:\.json)?$)/, '.tofu'));

  for (const file of files.toSorted((a, b) => compareText(loadOrder(a), loadOrder(b)))) {
    if (isReplaced(file.path)) continue;
    const source: SourceFile = {
      reporter: new Reporter(file),
      body: { from: 0, to: 0, attributes: [], blocks: [] },
    };
    (isValueFile(file.path) ? module.valueFiles : module.files).push(source);
    const read = source.reporter.guard(source.body, () => readFile(module, source));
    module.broken ||= !read;
  }
  return module;
}

/** False after a syntax error: a file that was read in part would give false findings. */
function readFile(module: Module, source: SourceFile): boolean {
  const { reporter } = source;
  const { path, text } = reporter.file;
  const holdsValues = isValueFile(path);
  const tree = parseHcl(text, path);
  const { body, problems } = tree;
  for (const problem of problems)
    reporter.error(problem.limit ? 'limit' : 'syntax', problem, problem.message);
  for (const { from, to } of secretsOfFile(reporter.file, tree))
    module.secrets.push({ file: path, from, to });
  if (problems.length > 0) return false;
  source.body = applyLayout(body, holdsValues ? { open: true } : FILE, reporter);
  if (!holdsValues) declareBlocks(module, source);
  return true;
}
