import { parseType } from '../../../catalog/field-type.ts';
import type { Field } from '../../../catalog/model/field.ts';
import { CONDITION_FUNCTIONS, VALUE_FUNCTIONS } from '../../../check/blueprint/functions/names.ts';
import { VERSION_KEY } from '../../../check/blueprint/read/recognise.ts';
import { ELEMENT_KEYS, POLICY_KEYS } from '../../../check/blueprint/sections/elements.ts';
import { OPERATORS } from '../../../check/blueprint/sections/input-constraints.ts';
import { INPUT_KEYS } from '../../../check/blueprint/sections/inputs.ts';
import { SECTIONS } from '../../../check/blueprint/sections/outline.ts';
import { OUTPUT_KEYS } from '../../../check/blueprint/sections/outputs.ts';
import type { Suggestion } from '../engine.ts';
import { fieldSuggestions } from '../suggestions.ts';
import type { Cursor } from './cursor.ts';
import { type Catalogs, enclosingPlace, propertyPlace } from './places.ts';

/** Gives the snippet for a key, and is told whether a map or a list goes below it. */
export type KeyWriter = (key: string, below?: 'map' | 'list') => string | undefined;

const BODIES = new Map<unknown, { required?: readonly string[]; optional: readonly string[] }>([
  ['node_templates', ELEMENT_KEYS],
  ['policies', POLICY_KEYS],
  ['inputs', { optional: INPUT_KEYS }],
  ['outputs', OUTPUT_KEYS],
]);

function grammarKeys(catalogs: Catalogs, cursor: Cursor): readonly string[] {
  const { path } = cursor;
  const [section, , key] = path;
  if (path.length === 0) return [VERSION_KEY, 'description', ...Object.keys(SECTIONS)];
  const body = BODIES.get(section);
  if (path.length === 2 && body) return [...(body.required ?? []), ...body.optional];
  if (path.length === 3 && key === 'constraints') return Object.keys(OPERATORS);
  if (key !== 'requirements') return [];
  if (path.length > 4) return ['node'];
  return enclosingPlace(catalogs, cursor)?.entry.requirementNames ?? [];
}

function functionNames({ path }: Cursor): readonly string[] {
  if (path[0] === 'conditions' && path.length > 1) return [...CONDITION_FUNCTIONS, ...VALUE_FUNCTIONS];
  return path[2] === 'value' || (path[2] === 'properties' && path.length > 3) ? VALUE_FUNCTIONS : [];
}

function shapeBelow(field: Field): 'map' | 'list' | undefined {
  const { collections, item } = parseType(field.type);
  if (collections.length > 0) return collections[0] === 'map' ? 'map' : 'list';
  return item === 'object' ? 'map' : undefined;
}

function grammarShape(key: string): 'map' | 'list' | undefined {
  if (key === 'requirements' || key === 'targets') return 'list';
  return Object.hasOwn(SECTIONS, key) || key === 'properties' || key === 'constraints' ? 'map' : undefined;
}

/** Empty where the keys are the user's own. */
function fieldKeys(catalogs: Catalogs, cursor: Cursor, write: KeyWriter): Suggestion[] {
  const found = propertyPlace(catalogs, cursor);
  if (!found || found.inMap) return [];
  return fieldSuggestions(found.place, cursor.siblings, (field) => write(field.name, shapeBelow(field)));
}

export function keySuggestions(catalogs: Catalogs, cursor: Cursor, write: KeyWriter): Suggestion[] {
  const fields = fieldKeys(catalogs, cursor, write);
  const isCall = cursor.isKey && cursor.siblings.length === 0 && fields.length === 0;
  return [
    ...fields,
    ...grammarKeys(catalogs, cursor)
      .filter((key) => !cursor.siblings.includes(key))
      .map((label): Suggestion => ({ label, kind: 'keyword', snippet: write(label, grammarShape(label)) })),
    ...(isCall ? functionNames(cursor) : []).map(
      (label): Suggestion => ({ label, kind: 'function', snippet: write(label) }),
    ),
  ];
}
