import { stringify } from 'yaml';
import { isJsonPath } from '../../../check/blueprint/read/recognise.ts';
import type { TemplateFile } from '../../../check/finding.ts';
import type { Engine, Suggestion, Topic } from '../engine.ts';
import { literal, outputSuggestions, valueSuggestions } from '../suggestions.ts';
import { type Cursor, cursorAt } from './cursor.ts';
import { type KeyWriter, keySuggestions } from './keys.ts';
import { attributePlace, type Catalogs, isAtType, propertyPlace, typePlace } from './places.ts';
import { nameSuggestions } from './values.ts';

function isInQuotes({ text }: TemplateFile, { from }: Cursor): boolean {
  return text[from - 1] === '"' || text[from - 1] === "'";
}

function keyWriter(file: TemplateFile, cursor: Cursor): KeyWriter {
  const { path, text } = file;
  if (isInQuotes(file, cursor) || text[cursor.to] === ':') return () => undefined;
  if (isJsonPath(path)) return (key) => `${literal(JSON.stringify(key))}: \${}`;
  const startsLine = text.slice(text.lastIndexOf('\n', cursor.from - 1) + 1, cursor.from).trim() === '';
  return (key, below) => {
    const gap = below && startsLine ? `\n\t${below === 'list' ? '- ' : ''}` : ' ';
    return `${literal(key)}:${gap}\${}`;
  };
}

function valueWriter(file: TemplateFile, cursor: Cursor): (value: unknown) => string {
  if (isInQuotes(file, cursor)) return String;
  // YAML 1.1 also reads words such as "on" as booleans, so those get quotes.
  return (value) =>
    isJsonPath(file.path) ? JSON.stringify(value) : stringify(value, { version: '1.1', lineWidth: 0 }).trim();
}

function optionsAt(file: TemplateFile, catalogs: Catalogs, cursor: Cursor): Suggestion[] {
  if (cursor.isKey) return keySuggestions(catalogs, cursor, keyWriter(file, cursor));
  const write = valueWriter(file, cursor);
  const needsQuotes = isJsonPath(file.path) && !isInQuotes(file, cursor);
  const names = nameSuggestions(catalogs, cursor);
  if (names.length > 0)
    return needsQuotes ? names.map((name) => ({ ...name, snippet: literal(write(name.label)) })) : names;
  const values = valueSuggestions(propertyPlace(catalogs, cursor)?.place, write);
  // After a dash, the first key of an item looks like a value until its colon is typed.
  const mayBeKey = typeof cursor.path.at(-1) === 'number' && !isJsonPath(file.path);
  return mayBeKey ? [...values, ...keySuggestions(catalogs, cursor, keyWriter(file, cursor))] : values;
}

export const suggest: Engine['suggest'] = (file, catalogs, offset) => {
  const cursor = cursorAt(file, offset);
  return cursor && { from: cursor.from, to: offset, options: optionsAt(file, catalogs, cursor) };
};

function topicOf(catalogs: Catalogs, cursor: Cursor): Topic | undefined {
  if (isAtType(cursor)) return typePlace(catalogs, cursor.word);
  const isFieldName = cursor.isKey && !propertyPlace(catalogs, cursor)?.inMap;
  if (isFieldName) return propertyPlace(catalogs, cursor, cursor.word)?.place;
  const source = attributePlace(catalogs, cursor);
  return source && outputSuggestions(source).find(({ label }) => label === cursor.word)?.topic;
}

export const topicAt: Engine['topicAt'] = (file, catalogs, offset) => {
  const cursor = cursorAt(file, offset);
  const topic = cursor?.word ? topicOf(catalogs, cursor) : undefined;
  return cursor && topic && { from: cursor.from, to: cursor.to, topic };
};
