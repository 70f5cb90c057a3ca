import type { Deprecation, Field } from '../../../../src/catalog/model/field.ts';
import { plainProse } from '../../definitions/prose.ts';
import { attributeSchema, type Block, type BlockType, blockTypeSchema } from './format.ts';
import { checkedAt, inside, type Place } from './place.ts';
import { fieldOfType } from './value-type.ts';

type Nesting = Pick<BlockType, 'nesting_mode' | 'min_items' | 'max_items'>;

/** Attributes, then blocks. Inside a value that is only ever read, nothing is required or optional. */
export function blockFields(
  { attributes, block_types: blockTypes }: Block,
  place: Place,
  settable = true,
): Field[] {
  const fields: Field[] = [];
  for (const name in attributes)
    fields.push(attributeField(name, attributes[name], inside(place, name), settable));
  for (const name in blockTypes) fields.push(blockField(name, blockTypes[name], inside(place, name)));
  return fields;
}

function attributeField(name: string, json: unknown, place: Place, inSettable: boolean): Field {
  const attribute = checkedAt(attributeSchema, json, place);
  const settable = inSettable && Boolean(attribute.required || attribute.optional);
  const nested = attribute.nested_type;
  const field = nested
    ? nestedField(name, nested, { attributes: nested.attributes }, place, settable)
    : fieldOfType(name, attribute.type, place);
  if (inSettable) field.required = attribute.required === true;
  if (inSettable && !settable) field.readOnly = true;
  if (settable && attribute.computed) field.computed = true;
  // A plain list of objects may also be written as blocks, so only a nested attribute says that it is no block.
  if (settable && nested) field.block = false;
  if (attribute.sensitive) field.sensitive = true;
  if (attribute.write_only) field.rule = { en: 'Write-only: Terraform keeps it in neither plan nor state.' };
  return withProse(field, attribute);
}

function blockField(name: string, json: unknown, place: Place): Field {
  const blockType = checkedAt(blockTypeSchema, json, place);
  const { block = {} } = blockType;
  const field = nestedField(name, blockType, block, place, true);
  field.block = true;
  field.required = Boolean(blockType.min_items);
  return withProse(field, block);
}

function nestedField(name: string, nesting: Nesting, block: Block, place: Place, settable: boolean): Field {
  const { nesting_mode: mode, min_items: minItems, max_items: maxItems } = nesting;
  const single = mode === 'single' || mode === 'group';
  const field: Field = {
    name,
    type: single ? 'object' : `${mode}(object)`,
    fields: blockFields(block, place, settable),
  };
  if (!single && (minItems || maxItems)) {
    field.constraints = { ...(minItems && { minItems }), ...(maxItems && { maxItems }) };
  }
  return field;
}

/** The provider's own words about a field or an entry. */
export function withProse<Target extends Pick<Field, 'description' | 'deprecated'>>(
  target: Target,
  source: Pick<Block, 'description' | 'description_kind' | 'deprecated' | 'deprecation_message'>,
): Target {
  // Some providers start a description with a marker for their own tools, such as "schema: Internal;".
  const description = source.description?.replace(/^schema: ?\w+(?:;|$)/, '').trim();
  if (description)
    target.description = { en: source.description_kind === 'plain' ? plainProse(description) : description };
  const note = source.deprecation_message;
  const deprecation: Deprecation | undefined = note
    ? { note: { en: note } }
    : source.deprecated || source.description?.startsWith('schema: Deprecated')
      ? {}
      : undefined;
  if (deprecation) target.deprecated = deprecation;
  return target;
}
