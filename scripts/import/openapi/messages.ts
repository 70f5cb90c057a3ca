import { withoutUndefined } from '../../../src/catalog/merge-fields.ts';
import type { OperationResponse } from '../../../src/catalog/model/entry.ts';
import type { Field } from '../../../src/catalog/model/field.ts';
import type { Sample } from '../../../src/catalog/model/sample.ts';
import { unlessEmpty } from '../definitions/limits.ts';
import { at, itemsOf, membersOf, type Place, textAt } from '../definitions/place.ts';
import { code, paragraphs } from '../definitions/prose.ts';
import { examplesOf, isJson } from './samples.ts';
import { fieldOf, propertyFields, rulesOf } from './schema/fields.ts';
import type { Reading } from './schema/reading.ts';
import { unwrap } from './schema/unwrap.ts';
import { WORDS } from './words.ts';

const LOCATIONS = ['path', 'query', 'header', 'cookie'] as const;

/** What a request or response adds to its operation's page, besides fields. */
interface Extras {
  samples: Sample[];
  /** The structure that the body is, or is a collection of. */
  structure?: string;
}

/** Of several media types, the fields come from JSON, else from the first that has a schema. */
function bodySchema(message: Place): Place | undefined {
  const media = membersOf(at(message, 'content')).filter(([, medium]) => at(medium, 'schema').value);
  const chosen = media.find(([mediaType]) => isJson(mediaType)) ?? media[0];
  return chosen && at(chosen[1], 'schema');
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

/** A parameter, or a response's header. OpenAPI 3.1 lets the `$ref` to it carry its own description. */
function parameterField(
  name: string,
  location: Field['in'],
  parameter: Place,
  reference: Place,
  reading: Reading,
): Field {
  const schema = bodySchema(parameter) ?? at(parameter, 'schema');
  const field = schema.value ? fieldOf(name, schema, reading) : { name };
  const required = location === 'path' || at(parameter, 'required').value === true;
  const description = textAt(reference, 'description') ?? textAt(parameter, 'description');
  return withoutUndefined({
    ...field,
    in: location,
    required: required || (reading.message === 'response' ? undefined : false),
    deprecated: at(parameter, 'deprecated').value === true ? {} : field.deprecated,
    description: paragraphs(reading.language, description) ?? field.description,
  });
}

/** An operation's own parameter replaces its path's of the same name and place. */
export function parameterFields(holders: Place[], reading: Reading): Field[] {
  const fields = new Map<string, Field>();
  for (const holder of holders) {
    const list = at(holder, 'parameters');
    if (list.value && !Array.isArray(list.value))
      reading.references.skip(list, 'Expected a list of parameters.');
    for (const reference of itemsOf(list)) {
      const parameter = reading.references.follow(reference, reading.missing);
      if (!parameter) continue;
      const name = textAt(parameter, 'name');
      const location = LOCATIONS.find((known) => known === textAt(parameter, 'in'));
      if (name && location) {
        const key = `${location} ${location === 'header' ? name.toLowerCase() : name}`;
        fields.set(key, parameterField(name, location, parameter, reference, reading));
      } else {
        reading.references.skip(
          parameter,
          `A parameter needs a "name", and an "in" of ${LOCATIONS.join(', ')}.`,
        );
      }
    }
  }
  return [...fields.values()];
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
