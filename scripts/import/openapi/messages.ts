import type { OperationResponse } from '../../../src/catalog/model/entry.ts';
import type { Field } from '../../../src/catalog/model/field.ts';
import type { Sample } from '../../../src/catalog/model/sample.ts';
import { withoutUndefined } from '../../../src/catalog/without-undefined.ts';
import { unlessEmpty } from '../definitions/limits.ts';
import { at, membersOf, type Place, textAt } from '../definitions/place.ts';
import { code, paragraphs } from '../definitions/prose.ts';
import { bodySchema, parameterField } from './parameters.ts';
import { examplesOf } from './samples.ts';
import { propertyFields, rulesOf } from './schema/fields.ts';
import type { Reading } from './schema/reading.ts';
import { unwrap } from './schema/unwrap.ts';
import { WORDS } from './words.ts';

/** What a request or response adds to its operation's page, besides fields. */
interface Extras {
  samples: Sample[];
  /** The structure that the body is, or is a collection of. */
  structure?: string;
}

function extrasOf(message: Place, title: string, reading: Reading): Extras {
  const schema = bodySchema(message);
  const named = schema && unwrap(schema, reading).inner.named;
  const samples = membersOf(at(message, 'content')).flatMap(([mediaType, medium]) => {
    const own = examplesOf(medium, title, reading, mediaType);
    return own.length > 0 ? own : examplesOf(at(medium, 'schema'), title, reading, mediaType);
  });
  return {
    samples: [...new Map(samples.map((sample) => [sample.code, sample])).values()],
    structure: named && reading.shapes.names.nameOf(named),
  };
}

/** An object's properties are the fields. Any other body is one field, named `body`. */
export function readRequest(
  reference: Place,
  entry: Reading,
): Extras & { fields: Field[]; remarks: string[] } {
  const reading: Reading = { ...entry, message: 'request' };
  const words = WORDS[reading.language];
  const body = reading.references.follow(reference, reading.missing);
  if (!body?.value) return { fields: [], remarks: [], samples: [] };
  const extras = extrasOf(body, words.request, reading);
  const mediaTypes = membersOf(at(body, 'content')).map(([mediaType]) => mediaType);
  const remarks = mediaTypes.every((type) => type === 'application/json')
    ? []
    : [words.mediaTypes(mediaTypes.map(code))];
  const schema = bodySchema(body);
  const value = schema && unwrap(schema, reading);
  if (value?.type !== 'object' || value.outer.properties.size === 0) {
    return { ...extras, remarks, fields: [parameterField('body', 'body', body, reference, reading)] };
  }
  const fields = propertyFields(value.outer, reading).map((field): Field => ({ ...field, in: 'body' }));
  const isOptional = at(body, 'required').value !== true && fields.some((field) => field.required);
  remarks.push(textAt(body, 'description') ?? '', ...value.outer.rules, isOptional ? words.optionalBody : '');
  return { ...extras, remarks, fields };
}

export function readResponse(
  status: string,
  reference: Place,
  entry: Reading,
): Extras & { response: OperationResponse } {
  const reading: Reading = { ...entry, message: 'response' };
  const response = reading.references.follow(reference, reading.missing);
  if (!response) return { response: { status }, samples: [] };
  const schema = bodySchema(response);
  const value = schema && unwrap(schema, reading);
  const headers = membersOf(at(response, 'headers')).flatMap(([name, headerReference]) => {
    const header = reading.references.follow(headerReference, reading.missing);
    return header && name ? parameterField(name, 'header', header, headerReference, reading) : [];
  });
  const description = textAt(reference, 'description') ?? textAt(response, 'description');
  return {
    ...extrasOf(response, WORDS[reading.language].response(status), reading),
    response: withoutUndefined({
      status,
      description: paragraphs(reading.language, description, value && rulesOf(value, reading).join(' ')),
      type: value?.type === 'object' && value.inner.properties.size > 0 ? undefined : value?.type,
      fields: unlessEmpty([...(value ? propertyFields(value.inner, reading) : []), ...headers]),
    }),
  };
}
