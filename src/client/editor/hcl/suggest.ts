import { parseType } from '../../../catalog/field-type.ts';
import type { Field } from '../../../catalog/model/field.ts';
import { fieldPlace } from '../../../check/fields/place.ts';
import { SIGNATURES } from '../../../check/hcl/evaluate/signatures.ts';
import { FILE, type Layout, own } from '../../../check/hcl/module/layouts.ts';
import { PRIMITIVES } from '../../../check/hcl/values/type.ts';
import { fieldOf } from '../../../design/slots.ts';
import type { Engine, Suggestion, Topic } from '../engine.ts';
import { fieldSuggestions, literal, named, outputSuggestions, valueSuggestions } from '../suggestions.ts';
import { type Cursor, cursorAt } from './cursor.ts';
import { addressesIn, argumentPlace, blockPlace, type Catalogs, KINDS } from './places.ts';

function blockSnippet(name: string, labels: readonly string[] = []): string {
  return `${[literal(name), ...labels.map(() => '"${}"')].join(' ')} {\n\t\${}\n}`;
}

function fieldSnippet({ name, block, type }: Field): string {
  if (block) return blockSnippet(name);
  const [collection] = parseType(type).collections;
  return `${literal(name)} = ${collection === 'list' || collection === 'set' ? '[${}]' : '${}'}`;
}

function keyOptions(catalogs: Catalogs, { frames, endsLine }: Cursor): Suggestion[] {
  const taken = frames.at(-1)?.keys ?? [];
  const layout = frames.reduce<Layout | undefined>(
    (outer, { header }) => own(outer?.blocks, header[0] ?? ''),
    FILE,
  );
  const keyword = (label: string, snippet: string): Suggestion => ({
    label,
    kind: 'keyword',
    snippet: endsLine ? snippet : undefined,
  });
  const found = argumentPlace(catalogs, frames);
  return [
    ...(found && !found.inMap
      ? fieldSuggestions(found.place, taken, (field) => (endsLine ? fieldSnippet(field) : undefined))
      : []),
    ...Object.keys(layout?.arguments ?? {})
      .filter((name) => !taken.includes(name))
      .map((name) => keyword(name, `${name} = \${}`)),
    ...Object.entries(layout?.blocks ?? {}).map(([name, { labels }]) =>
      keyword(name, blockSnippet(name, labels)),
    ),
  ];
}

function typeOptions(catalogs: Catalogs, { statement, inside }: Cursor): Suggestion[] {
  const kind = KINDS.get(statement[0]);
  if (!kind) return [];
  return catalogs.flatMap((catalog) =>
    catalog.names(kind).map(
      (name): Suggestion => ({
        label: name,
        kind: 'type',
        snippet: inside === 'string' ? undefined : literal(`"${name}"`),
        entry: { catalog, kind, name },
      }),
    ),
  );
}

function attributeOptions(catalogs: Catalogs, { file, owner }: Cursor): Suggestion[] {
  const place = blockPlace(catalogs, addressesIn(file).get(owner) ?? []);
  if (!place) return [];
  const outputs = outputSuggestions(place);
  const fields = (place.fields ?? []).filter(({ name }) => !outputs.some(({ label }) => label === name));
  return [
    ...outputs,
    ...fields.map(
      (field): Suggestion => ({
        label: field.name,
        kind: 'property',
        detail: field.type,
        topic: fieldPlace(place, field),
      }),
    ),
  ];
}

function valueOptions(catalogs: Catalogs, { file, frames, statement, inside }: Cursor): Suggestion[] {
  const [top] = frames;
  const key = statement.slice(0, 1);
  if (!top) return [];
  if (top.header[0] === 'variable' && key[0] === 'type') return named(PRIMITIVES.keys(), 'constant');
  const place = argumentPlace(catalogs, frames, ...key)?.place;
  const values = valueSuggestions(place, inside === 'string' ? String : (value) => JSON.stringify(value));
  if (inside === 'string') return values;
  const maker = fieldOf(place)?.references;
  const references = [...addressesIn(file)]
    .filter(([, header]) => header !== top.header || header[0] === 'locals')
    .map(
      ([address, [keyword, type]]): Suggestion =>
        keyword === 'resource' && type === maker
          ? { label: `${address}.id`, kind: 'constant' }
          : { label: address, kind: 'variable' },
    );
  const functions = [...SIGNATURES.keys()].map(
    (label): Suggestion => ({ label, kind: 'function', snippet: `${label}(\${})` }),
  );
  return [...values, ...references, ...functions];
}

const OPTIONS = { type: typeOptions, key: keyOptions, attribute: attributeOptions, value: valueOptions };

export const suggest: Engine['suggest'] = ({ text }, catalogs, offset) => {
  const cursor = cursorAt(text, offset);
  const isNumber = cursor.inside === 'code' && /^\d/.test(cursor.word);
  if (cursor.inside === 'prose' || isNumber) return undefined;
  return { from: cursor.from, to: offset, options: OPTIONS[cursor.role](catalogs, cursor) };
};

function topicOf(catalogs: Catalogs, cursor: Cursor): Topic | undefined {
  const { role, word, statement, frames } = cursor;
  if (role === 'type') return blockPlace(catalogs, [...statement, word]);
  if (role === 'key') return argumentPlace(catalogs, frames, word)?.place;
  return role === 'attribute'
    ? attributeOptions(catalogs, cursor).find(({ label }) => label === word)?.topic
    : undefined;
}

export const topicAt: Engine['topicAt'] = ({ text }, catalogs, offset) => {
  const cursor = cursorAt(text, offset);
  const topic = cursor.word && cursor.inside !== 'prose' ? topicOf(catalogs, cursor) : undefined;
  return topic && { from: cursor.from, to: cursor.to, topic };
};
