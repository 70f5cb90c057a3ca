// What `import … from 'stackdex'` gives. Nothing here prints, sets an exit status or loads Astro.
import type { CatalogView } from '../src/catalog/view.ts';
import type { Finding } from '../src/check/finding.ts';
import type { Plan as FullPlan } from '../src/check/plan.ts';
import type { SearchResult } from '../src/search/result.ts';
import { InputError } from './files/problem.ts';
import { openCatalogs as openSources } from './import/open-catalogs.ts';
import { Searcher, type SearchOptions } from './publish/search/open-search.ts';
import { planPath } from './templates/plan-path.ts';
import { type ValidateOptions, validatePaths } from './templates/validate-paths.ts';

export type { Change } from '../src/catalog/diff/change.ts';
export { diffCatalogs as diff } from '../src/catalog/diff/diff-catalogs.ts';
export { childFields } from '../src/catalog/lookup.ts';
export type { CatalogInfo } from '../src/catalog/model/catalog.ts';
export type { Constraints } from '../src/catalog/model/constraints.ts';
export type { Entry } from '../src/catalog/model/entry.ts';
export type { Field } from '../src/catalog/model/field.ts';
export type { EntryKind } from '../src/catalog/vocabulary.ts';
export type { PlanInput, PlanStep, PlanValue } from '../src/check/plan.ts';
export type { Problem } from './files/problem.ts';
export {
  type LookUpOptions,
  lookUpEntry as findEntry,
  lookUpField as findField,
} from './publish/package/look-up.ts';
export type { CatalogView, Finding, SearchOptions, SearchResult, ValidateOptions };
export { InputError };

export interface Validation {
  findings: Finding[];
  /** The templates that were found. */
  files: string[];
  /** Elements, resources and data sources that were compared with a catalog. */
  checked: number;
  /** Those that no catalog covers. */
  unchecked: number;
}

export type Plan = Omit<FullPlan, 'secrets'>;

/** Each source is what the command line takes. With none, it is `./content` if that holds catalogs, else `builtin`. */
export function openCatalogs(
  sources: string | readonly string[] = [],
  options?: { from?: string },
): Promise<CatalogView[]> {
  return openSources([sources].flat(), options);
}

const searchers = new WeakMap<readonly CatalogView[], Searcher>();

/** Entries and fields, best first. The index is kept for as long as the array of catalogs is. */
export function search(
  catalogs: readonly CatalogView[],
  query: string,
  options?: SearchOptions,
): SearchResult[] {
  const searcher = searchers.get(catalogs) ?? new Searcher(catalogs);
  searchers.set(catalogs, searcher);
  return searcher.find(query, options);
}

/** Checks files and folders. A fault in a template is a finding; a file that cannot be read is an `InputError`. */
export async function validate(
  catalogs: readonly CatalogView[],
  paths: string | readonly string[],
  options?: ValidateOptions,
): Promise<Validation> {
  const { problems, findings, files, checked, unchecked } = await validatePaths(
    [paths].flat(),
    catalogs,
    options,
  );
  if (problems.length > 0) throw new InputError(problems);
  return { findings, files: files.map(({ path }) => path), checked, unchecked };
}

/** What a template would create, in order. Each input is converted to its declared type, as on the command line. */
export async function plan(
  catalogs: readonly CatalogView[],
  path: string,
  inputs: Readonly<Record<string, unknown>> = {},
): Promise<Plan> {
  const typed = Object.entries(inputs)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [name, typeof value === 'string' ? value : JSON.stringify(value)] as const);
  // The files' own text may hold passwords, which the plan masks.
  const { files: _files, secrets: _secrets, ...planned } = await planPath(path, catalogs, new Map(typed));
  return planned;
}
