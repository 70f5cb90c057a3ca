import type { CatalogView } from '../../../catalog/view.ts';
import type { Place } from '../../../check/fields/place.ts';
import { placeOfType } from '../../../check/fields/place.ts';
import { descend } from '../suggestions.ts';
import type { Cursor } from './cursor.ts';

export type Catalogs = readonly CatalogView[];

export function typePlace(catalogs: Catalogs, type: unknown): Place | undefined {
  return typeof type === 'string' ? placeOfType(catalogs, 'element', type) : undefined;
}

/** The type of the element or policy that the cursor is in. */
export function enclosingPlace(catalogs: Catalogs, { document, path }: Cursor): Place | undefined {
  return typePlace(catalogs, document.getIn([...path.slice(0, 2), 'type']));
}

/** The property that the cursor is in, followed by more keys. */
export function propertyPlace(
  catalogs: Catalogs,
  cursor: Cursor,
  ...more: string[]
): ReturnType<typeof descend> {
  const start = cursor.path[2] === 'properties' ? enclosingPlace(catalogs, cursor) : undefined;
  const keys = cursor.path.slice(3).filter((step) => typeof step === 'string');
  return start && descend(start, [...keys, ...more]);
}

/** The type of the element whose attribute the cursor names, in `get_attribute`. */
export function attributePlace(catalogs: Catalogs, { document, path }: Cursor): Place | undefined {
  if (path.at(-2) !== 'get_attribute' || path.at(-1) !== 1) return undefined;
  const name = document.getIn([...path.slice(0, -1), 0]);
  return typePlace(catalogs, document.getIn(['node_templates', name, 'type']));
}

export function isAtType({ path, isKey }: Cursor): boolean {
  return (
    !isKey && /^(?:node_templates|policies)$/.test(String(path[0])) && path.length === 3 && path[2] === 'type'
  );
}
