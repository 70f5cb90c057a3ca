import type { CatalogView } from '../../../catalog/view.ts';
import type { TemplateFile } from '../../finding.ts';
import { Reporter } from '../../reporter.ts';
import type { HclParser } from '../parser.ts';
import { withBlocks } from '../syntax/json-blocks.ts';
import { compareText } from '../values/value.ts';
import { applyLayout } from './apply-layout.ts';
import { declareBlocks } from './declare.ts';
import { baseName, isOverrideFile, isValueFile } from './file-paths.ts';
import { FILE } from './layouts.ts';
import type { Module, SourceFile } from './module.ts';
import { findSecrets } from './secrets.ts';

/** Override files come last, as does every .tfvars file but terraform.tfvars. */
function loadOrder({ path }: TemplateFile): string {
  const late = isOverrideFile(path) || /\.auto\.tfvars/.test(path);
  return `${Number(late)}${baseName(path)}`;
}

/** Parses the files of one folder, and reports faults of syntax and layout and names declared twice. */
export function loadModule(
  folder: string,
  files: readonly TemplateFile[],
  catalogs: readonly CatalogView[],
  parser: HclParser,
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
    const holdsValues = isValueFile(file.path);
    (holdsValues ? module.valueFiles : module.files).push(source);
    const read = source.reporter.guard(source.body, () => {
      const { body, problems } = parser.parse(file.text, file.path);
      for (const problem of problems)
        source.reporter.error(problem.limit ? 'limit' : 'syntax', problem, problem.message);
      const found = withBlocks(body, ({ name }) =>
        name.text === 'variable' && !holdsValues ? 1 : undefined,
      );
      for (const { from, to } of findSecrets(found)) module.secrets.push({ file: file.path, from, to });
      // What recovery makes of a faulty file would give false findings.
      if (problems.length > 0) return false;
      source.body = applyLayout(
        body,
        holdsValues ? { open: true } : FILE,
        'A Terraform file',
        source.reporter,
      );
      if (!holdsValues) declareBlocks(module, source);
      return true;
    });
    module.broken ||= !read;
  }
  return module;
}
