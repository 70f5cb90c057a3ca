import type { Finding, TemplateFile } from '../../check/finding.ts';
import type { InputValues, Plan } from '../../check/plan.ts';
import { type CatalogIndex, indexPath, type TemplateDialect } from '../catalog/files.ts';
import { LazyCatalog, settle } from '../catalog/lazy-catalog.ts';
import { loadBundle, loadData } from '../load-script.ts';
import type { Engine } from './engine.ts';
import { SYNTAXES, type Syntax, type Template } from './template.ts';

export interface Tools {
  engine: Engine;
  catalogs: LazyCatalog[];
}

const BUNDLES: Record<TemplateDialect, string> = { aos: 'blueprint', terraform: 'hcl' };
const loaded = new Map<TemplateDialect, Tools>();

/** Loads the checker of the syntax and the names in its catalogs, once. */
export async function loadTools(syntax: Syntax): Promise<Tools> {
  const { dialect } = SYNTAXES[syntax];
  const [indexes] = await Promise.all([
    loadData<CatalogIndex[]>(indexPath(dialect)),
    loadBundle(BUNDLES[dialect]),
  ]);
  const engine = globalThis.stackdexEngines?.[dialect] as Engine;
  if (!loaded.has(dialect))
    loaded.set(dialect, { engine, catalogs: indexes.map((index) => new LazyCatalog(index, loadData)) });
  return loaded.get(dialect) as Tools;
}

/** Asks the engine about a template, with every entry loaded that the answer depends on. */
export async function askEngine<Answer>(
  { syntax, text }: Template,
  ask: (engine: Engine, file: TemplateFile, catalogs: readonly LazyCatalog[]) => Answer,
): Promise<Answer> {
  const { engine, catalogs } = await loadTools(syntax);
  return settle(catalogs, () => ask(engine, { path: SYNTAXES[syntax].fileName, text }, catalogs));
}

export function checkTemplate(template: Template): Promise<Finding[]> {
  return askEngine(template, (engine, file, catalogs) => engine.check(file, catalogs));
}

export function planTemplate(template: Template, inputs: InputValues): Promise<Plan> {
  return askEngine(template, (engine, file, catalogs) => engine.plan(file, catalogs, inputs));
}

/** Empty until the tools have loaded. */
export function loadedCatalogs(syntax: Syntax): readonly LazyCatalog[] {
  return loaded.get(SYNTAXES[syntax].dialect)?.catalogs ?? [];
}
