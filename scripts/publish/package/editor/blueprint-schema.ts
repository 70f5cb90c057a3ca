import { localize } from '../../../../src/catalog/localize.ts';
import type { Entry } from '../../../../src/catalog/model/entry.ts';
import type { CatalogView } from '../../../../src/catalog/view.ts';
import { CONDITION_FUNCTIONS, VALUE_FUNCTIONS } from '../../../../src/check/blueprint/functions/names.ts';
import { PREFIXES } from '../../../../src/check/blueprint/sections/outline.ts';
import { deprecationMarkdown } from '../../assistants/field-markdown.ts';
import { blocks } from '../../assistants/markdown-syntax.ts';
import { blueprintGrammar } from './blueprint-grammar.ts';
import { definition, type JsonSchema, NOTHING, suggesting, unless, when } from './json-schema.ts';
import { objectSchema, requiredNames, type Scope } from './property-schemas.ts';

const prefixes = [...PREFIXES.values()];

interface Element {
  catalog: CatalogView;
  entry: Entry;
}

/** Of two catalogs with one name, the later is meant, as it is by the checker. */
function entriesOf(catalogs: readonly CatalogView[], kind: 'element' | 'function'): Map<string, Element> {
  return new Map(
    catalogs.flatMap((catalog) =>
      catalog.names(kind).map((name) => [name, { catalog, entry: catalog.get(kind, name) as Entry }]),
    ),
  );
}

function hoverText({ catalog, entry }: Element): string {
  const [language = 'en'] = catalog.info.languages;
  return blocks(deprecationMarkdown(entry.deprecated, language), localize(entry.summary, language));
}

/** A pattern and not an enumeration, because while completing, the editor lets a value match any that it starts. */
function typePattern(elements: readonly Element[]): string {
  const names = elements.flatMap(({ entry }) => [entry.name, ...(entry.aliases ?? [])]);
  const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return `^(${prefixes.map(literal).join('|')})?(${names.map(literal).join('|')})$`;
}

function typeSchema(elements: readonly Element[], noun: string): JsonSchema {
  const offered = prefixes.flatMap((prefix) =>
    elements.map((element) => ({
      label: prefix + element.entry.name,
      markdownDescription: hoverText(element),
    })),
  );
  return {
    type: 'string',
    pattern: typePattern(elements),
    patternErrorMessage: `There is no such ${noun} type.`,
    defaultSnippets: offered.map((snippet) => ({ ...snippet, bodyText: snippet.label })),
  };
}

function functionDefinitions(catalogs: readonly CatalogView[]): Record<string, JsonSchema> {
  const documented = entriesOf(catalogs, 'function');
  const all = [...VALUE_FUNCTIONS, ...CONDITION_FUNCTIONS];
  const offering = (names: readonly string[], self: string): JsonSchema => {
    const properties = names.map((name) => {
      const entry = documented.get(name);
      return [
        name,
        { markdownDescription: entry && hoverText(entry), ...suggesting(), allOf: [definition(self)] },
      ];
    });
    return {
      properties: Object.fromEntries(properties),
      ...when({ type: 'array' }, { items: definition(self) }),
    };
  };
  return {
    call: { type: 'object', anyOf: all.map((name) => ({ required: [name] })) },
    functions: offering(VALUE_FUNCTIONS, 'functions'),
    conditionFunctions: offering(all, 'conditionFunctions'),
  };
}

function elementRule(element: Element, structure: Scope['structure']): JsonSchema {
  const { catalog, entry } = element;
  const needed = requiredNames(entry.fields).length > 0;
  const object = objectSchema(entry.fields, { catalog, owner: entry, strict: true, structure });
  const properties = unless(needed ? definition('call') : [definition('call'), NOTHING], object);
  return when(
    { required: ['type'], properties: { type: { type: 'string', pattern: typePattern([element]) } } },
    {
      properties: { type: { markdownDescription: hoverText(element) }, properties },
      required: needed ? ['properties'] : undefined,
    },
  );
}

/** For AOS blueprints. It complains only of what the checker calls an error. */
export function blueprintSchema(catalogs: readonly CatalogView[]): JsonSchema {
  const definitions = functionDefinitions(catalogs);
  // Numbered, so that no name needs escaping in a reference.
  const references = { strict: new Map<Entry, string>(), lenient: new Map<Entry, string>() };
  const waiting: [name: string, scope: Scope][] = [];
  const structure: Scope['structure'] = (catalog, owner, strict) => {
    const names = strict ? references.strict : references.lenient;
    const name = names.get(owner) ?? `structure${waiting.length}`;
    if (!names.has(owner)) waiting.push([name, { catalog, owner, strict, structure }]);
    names.set(owner, name);
    return definition(name);
  };

  const elements = [...entriesOf(catalogs, 'element').values()];
  definitions.byType = { allOf: [{}, ...elements.map((element) => elementRule(element, structure))] };
  for (const [name, scope] of waiting) definitions[name] = objectSchema(scope.owner.fields, scope);

  const policies = elements.filter(({ entry }) => entry.policy);
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'AOS blueprint',
    ...blueprintGrammar({
      elements: typeSchema(elements, 'element'),
      policies: typeSchema(policies, 'policy'),
    }),
    definitions,
  };
}
