export type { Change } from '../src/catalog/diff/change.ts';
export { diffCatalogs as diff } from '../src/catalog/diff/diff-catalogs.ts';
export type { CatalogInfo } from '../src/catalog/model/catalog.ts';
export type { Constraints } from '../src/catalog/model/constraints.ts';
export type { Entry } from '../src/catalog/model/entry.ts';
export type { Field } from '../src/catalog/model/field.ts';
export type { CatalogView } from '../src/catalog/view.ts';
export type { EntryKind } from '../src/catalog/vocabulary.ts';
export { InputError, type Problem } from './files/problem.ts';
export {
  type LookUpOptions,
  lookUpEntry as findEntry,
  lookUpField as findField,
} from './publish/package/look-up.ts';
