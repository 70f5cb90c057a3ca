import type { Entry } from '../../../../src/catalog/model/entry.ts';
import type { Field } from '../../../../src/catalog/model/field.ts';
import { blockFields, withProse } from './block-fields.ts';
import { blockHolderSchema, functionSchema, type Parameter } from './format.ts';
import { checkedAt, inside, type Place } from './place.ts';
import type { Definition } from './schema-file.ts';
import { fieldOfType } from './value-type.ts';

/** What the schema alone says of one resource, data source, function or provider block. */
export function schemaEntry({ kind, name, file, json }: Definition): Entry {
  const place = { file, path: name, depth: 0 };
  if (kind === 'function') return functionEntry(name, json(), place);

  const { block = {} } = checkedAt(blockHolderSchema, json(), place);
  const fields: Field[] = [];
  const outputs: Field[] = [];
  for (const field of blockFields(block, place)) {
    if (field.readOnly || (kind === 'element' && isImplicitId(field))) outputs.push(asOutput(field));
    else fields.push(field);
  }
  return withProse<Entry>({ name, kind, fields, outputs }, block);
}

/**
 * The plugin SDK adds this `id` to every type, and refuses a template that sets it. A data source that declares
 * its own, to filter by, looks the same in the schema.
 */
export function isImplicitId(field: Field): boolean {
  return field.name === 'id' && field.type === 'string' && field.computed === true && !field.description;
}

export function asOutput({
  required: _required,
  readOnly: _readOnly,
  computed: _computed,
  ...output
}: Field): Field {
  return output;
}

function functionEntry(name: string, json: unknown, place: Place): Entry {
  const signature = checkedAt(functionSchema, json, place);
  const parameterField = (parameter: Parameter, index: number): Field => {
    const parameterName = parameter.name || `argument_${index + 1}`;
    const field = fieldOfType(parameterName, parameter.type, inside(place, parameterName));
    return withProse({ ...field, required: true }, parameter);
  };
  const fields = (signature.parameters ?? []).map(parameterField);
  if (signature.variadic_parameter) {
    fields.push({
      ...parameterField(signature.variadic_parameter, fields.length),
      required: false,
      rule: { en: 'It can be given any number of times.' },
    });
  }
  const entry: Entry = {
    name,
    kind: 'function',
    ...(signature.summary && { summary: { en: signature.summary } }),
    fields,
    outputs: [fieldOfType('result', signature.return_type, inside(place, 'return_type'))],
  };
  return withProse(entry, signature);
}
