import type { Field } from '../../../src/catalog/model/field.ts';
import { withoutUndefined } from '../../../src/catalog/without-undefined.ts';
import { at, itemsOf, membersOf, type Place, textAt } from '../definitions/place.ts';
import { paragraphs } from '../definitions/prose.ts';
import { isJson } from './samples.ts';
import { fieldOf } from './schema/fields.ts';
import type { Reading } from './schema/reading.ts';

const LOCATIONS = ['path', 'query', 'header', 'cookie'] as const;

/** Of several media types, the fields come from JSON, else from the first that has a schema. */
export function bodySchema(message: Place): Place | undefined {
  const media = membersOf(at(message, 'content')).filter(([, medium]) => at(medium, 'schema').value);
  const chosen = media.find(([mediaType]) => isJson(mediaType)) ?? media[0];
  return chosen && at(chosen[1], 'schema');
}

/** A parameter, or a response's header. OpenAPI 3.1 lets the `$ref` to it carry its own description. */
export function parameterField(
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
  const skip = (place: Place, message: string): void => {
    reading.references.skip(place, message);
    reading.missing.add('parameters');
  };
  for (const holder of holders) {
    const list = at(holder, 'parameters');
    if (list.value && !Array.isArray(list.value)) skip(list, 'Expected a list of parameters.');
    for (const reference of itemsOf(list)) {
      const parameter = reading.references.follow(reference, reading.missing);
      if (!parameter) continue;
      const name = textAt(parameter, 'name');
      const location = LOCATIONS.find((known) => known === textAt(parameter, 'in')?.toLowerCase());
      if (name && location) {
        const key = `${location} ${location === 'header' ? name.toLowerCase() : name}`;
        fields.set(key, parameterField(name, location, parameter, reference, reading));
      } else {
        skip(parameter, `A parameter needs a "name", and an "in" of ${LOCATIONS.join(', ')}.`);
      }
    }
  }
  return [...fields.values()];
}
