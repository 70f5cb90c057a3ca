import type { Entry } from '../../../src/catalog/model/entry.ts';
import { withoutUndefined } from '../../../src/catalog/without-undefined.ts';
import { unlessEmpty } from '../definitions/limits.ts';
import { describeValue, paragraphs, splitSentence } from '../definitions/prose.ts';
import { examplesOf } from './samples.ts';
import { fieldOf, propertyFields, rulesOf } from './schema/fields.ts';
import { type Api, coverageOf, startReading } from './schema/reading.ts';
import type { NamedSchema } from './schema/shape.ts';
import { unwrap } from './schema/unwrap.ts';
import { WORDS } from './words.ts';

/** Reading a structure can bring others into use. The loop reaches those too. */
export function structureEntries(api: Api): Entry[] {
  const entries: Entry[] = [];
  for (const [named, name] of api.shapes.names.used) entries.push(structureEntry(name, named, api));
  return entries;
}

function structureEntry(name: string, { schema, members }: NamedSchema, api: Api): Entry {
  const reading = startReading(api);
  const { language } = api;
  const value = unwrap(schema, reading);
  const { notes, properties } = value.outer;
  const plainValue =
    properties.size === 0 || value.collections.length > 0 ? fieldOf(name, schema, reading) : undefined;
  const fields = plainValue ? plainValue.fields : propertyFields(value.outer, reading);
  const [sentence, rest] = splitSentence(notes.description);
  return withoutUndefined({
    name,
    kind: 'structure',
    generated: members && true,
    summary: paragraphs(language, sentence || (notes.title !== name && notes.title)),
    description: paragraphs(
      language,
      rest,
      plainValue && describeValue(plainValue, language),
      rulesOf(value, reading).join(' '),
    ),
    deprecated: notes.deprecated ? {} : undefined,
    coverage: coverageOf(reading),
    fields,
    samples: 'join' in schema ? undefined : unlessEmpty(examplesOf(schema, WORDS[language].example, api)),
  });
}
