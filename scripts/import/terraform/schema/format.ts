// The output of `terraform providers schema -json`. Nested parts stay `unknown` here and are parsed as they are
// reached, which lets the reader refuse endless nesting.
import * as z from 'zod';

const flag = z.boolean().optional();
const text = z.string().optional();
/** `z.record` would copy each table of a large schema, so a table's members are parsed one by one. */
const byName = z
  .custom<Record<string, unknown>>(
    (table) => typeof table === 'object' && table !== null && !Array.isArray(table) && !('' in table),
    'Expected an object with a name for each member',
  )
  .optional();

const prose = { description: text, description_kind: text, deprecated: flag, deprecation_message: text };

const nesting = {
  nesting_mode: z.enum(['single', 'group', 'list', 'set', 'map']),
  min_items: z.int().nonnegative().optional(),
  max_items: z.int().nonnegative().optional(),
};

export const attributeSchema = z.compile(
  z.object({
    type: z.unknown().optional(),
    nested_type: z.object({ ...nesting, attributes: byName }).optional(),
    required: flag,
    optional: flag,
    computed: flag,
    sensitive: flag,
    write_only: flag,
    ...prose,
  }),
);

const blockSchema = z.compile(z.object({ attributes: byName, block_types: byName, ...prose }));

export const blockTypeSchema = z.compile(z.object({ ...nesting, block: blockSchema.optional() }));

const parameterSchema = z.object({ name: text, type: z.unknown(), description: text });

export const functionSchema = z.object({
  summary: text,
  description: text,
  deprecation_message: text,
  return_type: z.unknown(),
  parameters: z.array(parameterSchema).optional(),
  variadic_parameter: parameterSchema.optional(),
});

export const blockHolderSchema = z.compile(z.object({ block: blockSchema.optional() }));

const providerSchema = z.object({
  provider: z.unknown().optional(),
  resource_schemas: byName,
  data_source_schemas: byName,
  ephemeral_resource_schemas: byName,
  functions: byName,
});

export const schemaFileSchema = z.object({
  format_version: z.string().regex(/^[01]\./, 'Only format versions 0.x and 1.x are known'),
  provider_schemas: z.record(z.string().min(1), providerSchema).optional(),
});

export type BlockType = z.infer<typeof blockTypeSchema>;
export type Block = z.infer<typeof blockSchema>;
export type Parameter = z.infer<typeof parameterSchema>;
export type ProviderSchema = z.infer<typeof providerSchema>;
