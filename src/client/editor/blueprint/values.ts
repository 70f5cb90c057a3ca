import { AOS_PREFIX } from '../../../catalog/lookup.ts';
import { IDENTIFIERS } from '../../../check/blueprint/functions/elements.ts';
import { VERSION_KEY } from '../../../check/blueprint/read/recognise.ts';
import { PSEUDO_PARAMETERS } from '../../../check/blueprint/sections/bind-inputs.ts';
import { INPUT_TYPES } from '../../../check/blueprint/sections/inputs.ts';
import { PREFIXES, type Section } from '../../../check/blueprint/sections/outline.ts';
import type { Suggestion } from '../engine.ts';
import { named, outputSuggestions } from '../suggestions.ts';
import { type Cursor, keysOf } from './cursor.ts';
import { attributePlace, type Catalogs, isAtType } from './places.ts';

/** The ends of paths at which a value names something of a section. */
const NAMING_PLACES: [RegExp, Section][] = [
  [/\/get_input(?:\/0)?$/, 'inputs'],
  [
    /\/(?:get_reference(?:\/0)?|get_attribute\/0|requirements\/\d+\/[^/]+\/node)$|^policies\/[^/]+\/targets\/\d+$/,
    'node_templates',
  ],
  [/\/cond_if\/0$|^node_templates\/[^/]+\/condition$/, 'conditions'],
  [/\/get_in_map\/0$/, 'mappings'],
];

function prefixOf({ document }: Cursor): string {
  return PREFIXES.get(String(document.get(VERSION_KEY))) ?? AOS_PREFIX;
}

function declaredNames(cursor: Cursor, section: Section): Suggestion[] {
  const { document, path } = cursor;
  const declared = keysOf(document.get(section))
    .filter((name) => path[0] !== section || path[1] !== name)
    .map((label): Suggestion => {
      const type = document.getIn([section, label, 'type']);
      return { label, kind: 'variable', detail: typeof type === 'string' ? type : undefined };
    });
  const pseudo = section === 'inputs' ? PSEUDO_PARAMETERS.map((name) => prefixOf(cursor) + name) : [];
  return [...declared, ...named(pseudo, 'keyword')];
}

/** The names that can stand at the cursor: of types, declarations and attributes. */
export function nameSuggestions(catalogs: Catalogs, cursor: Cursor): Suggestion[] {
  const path = cursor.path.join('/');
  if (path === VERSION_KEY) return named(PREFIXES.keys(), 'constant');
  if (/^inputs\/[^/]+\/type$/.test(path)) return named(INPUT_TYPES.keys(), 'constant');
  if (isAtType(cursor)) {
    const prefix = prefixOf(cursor);
    return catalogs.flatMap((catalog) =>
      catalog.names('element').map(
        (name): Suggestion => ({
          label: prefix + name,
          kind: 'type',
          entry: { catalog, kind: 'element', name },
        }),
      ),
    );
  }
  const section = NAMING_PLACES.find(([pattern]) => pattern.test(path))?.[1];
  if (section) return declaredNames(cursor, section);
  const source = attributePlace(catalogs, cursor);
  if (!source) return [];
  const outputs = outputSuggestions(source);
  const identifiers = IDENTIFIERS.filter((name) => !outputs.some(({ label }) => label === name));
  return [...outputs, ...named(identifiers, 'property')];
}
