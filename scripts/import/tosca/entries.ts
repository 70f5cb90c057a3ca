import type { Coverage, Entry } from '../../../src/catalog/model/entry.ts';
import type { Language } from '../../../src/catalog/vocabulary.ts';
import { withoutUndefined } from '../../../src/catalog/without-undefined.ts';
import { unlessEmpty } from '../definitions/limits.ts';
import { at, type Place, textAt } from '../definitions/place.ts';
import { code, describeValue, paragraphs, plainProse, splitSentence } from '../definitions/prose.ts';
import { CATEGORIES } from './categories.ts';
import { fieldsOf, typeFacts } from './fields.ts';
import type { Library, ToscaType } from './library.ts';
import type { Reading } from './members.ts';
import { notesOf } from './notes.ts';
import { relationshipsOf } from './relationships.ts';
import { isPrimitive, typeOfDataType, withEntries } from './value-type.ts';
import { WORDS } from './words.ts';

export interface TypeEntries {
  entries: Entry[];
  /** Where a parent or data type is named that has no definition. */
  missing: Place[];
}

/** A field can only link within its catalog, so a data type that it uses from another source is copied in. */
export function typeEntries(types: ToscaType[], library: Library, language: Language): TypeEntries {
  const wanted = new Set(types);
  const entries = new Map<string, Entry>();
  const missing: Place[] = [];
  for (const type of wanted) {
    const reading: Reading = { library, language, structures: wanted, missing: [] };
    const entry = entryOf(type, reading);
    if (!entries.has(`${entry.kind} ${entry.name}`)) entries.set(`${entry.kind} ${entry.name}`, entry);
    for (const place of reading.missing) missing.push(place);
  }
  return { entries: [...entries.values()], missing };
}

function coverageOf(parent: Place | undefined, { missing, language }: Reading): Coverage | undefined {
  const words = WORDS[language];
  const nameOf = ({ value }: Place): string => code(String(value).trim());
  const types = missing.length > 0 && words.missingTypes([...new Set(missing.map(nameOf))]);
  const note = paragraphs(language, parent && words.missingParent(nameOf(parent)), types);
  if (parent) return { fields: 'partial', outputs: 'partial', relationships: 'partial', note };
  return note && { fields: 'partial', note };
}

function describePlainType(type: ToscaType, reading: Reading): string | undefined {
  const value = type.category === 'data' ? typeOfDataType(type, reading) : undefined;
  if (!value || value.dataType) return undefined;
  const { rules, ...facts } = typeFacts(withEntries(value, reading), reading);
  return [describeValue(facts, reading.language), ...rules].join(' ');
}

function entryOf(type: ToscaType, reading: Reading): Entry {
  const { language } = reading;
  const { place, category } = type;
  const lineage = reading.library.lineage(type);
  const fields = fieldsOf(lineage, 'properties', reading);
  const outputs = fieldsOf(lineage, 'attributes', reading);
  const plainType = describePlainType(type, reading);
  const missingParent = lineage.beyond && !isPrimitive(lineage.beyond) ? lineage.beyond : undefined;
  const coverage = coverageOf(missingParent, reading);
  if (missingParent) reading.missing.push(missingParent);

  const [summary, rest] = splitSentence(plainProse(textAt(place, 'description')));
  const version = textAt(place, 'version');
  const fileFacts = ['mime_type', 'file_ext'].flatMap((key) => {
    const { value } = at(place, key);
    return value ? code(`${key}: ${[value].flat().join(', ')}`) : [];
  });
  return withoutUndefined({
    name: type.name,
    kind: category === 'node' ? 'element' : 'structure',
    service: CATEGORIES[category].title[language],
    summary: paragraphs(language, summary),
    description: paragraphs(
      language,
      rest,
      plainType,
      version && WORDS[language].version(code(version)),
      ...fileFacts,
    ),
    coverage,
    fields: plainType ? undefined : fields,
    outputs: unlessEmpty(outputs),
    relationships: unlessEmpty(relationshipsOf(type, lineage, reading)),
    notes: unlessEmpty(notesOf(type, lineage, reading)),
  });
}
