// The output of `terraform providers schema -json`. Nested parts stay `unknown` here and are parsed as they are
// reached, which lets the reader refuse endless nesting.
import * as z from 'zod';

const flag = z.boolean().optional();
const text = z.string().optional();
const byName = <Schema extends z.ZodType>(schema: Schema): z.ZodOptional<z.ZodRecord<z.ZodString, Schema>> =>
  z.record(z.string().min(1), schema).optional();

const prose = { description: text, description_kind: text, deprecated: flag, deprecation_message: text };

const nesting = {
  nesting_mode: z.enum(['single', 'group', 'list', 'set', 'map']),
  min_items: z.int().nonnegative().optional(),
  max_items: z.int().nonnegative().optional(),
};

const attributeSchema = z.object({
  type: z.unknown().optional(),
  nested_type: z.object({ ...nesting, attributes: z.unknown().optional() }).optional(),
  required: flag,
  optional: flag,
  computed: flag,
  sensitive: flag,
  write_only: flag,
  ...prose,
});

const blockTypeSchema = z.object({ ...nesting, block: z.unknown().optional() });

export const blockSchema = z.compile(
  z.object({ attributes: byName(attributeSchema), block_types: byName(blockTypeSchema), ...prose }),
);

const parameterSchema = z.object({ name: text, type: z.unknown(), description: text });

export const functionSchema = z.object({
  summary: text,
  description: text,
  deprecation_message: text,
  return_type: z.unknown(),
  parameters: z.array(parameterSchema).optional(),
  variadic_parameter: parameterSchema.optional(),
});

const blockHolderSchema = z.object({ block: z.unknown().optional() });

const providerSchema = z.object({
  provider: blockHolderSchema.optional(),
  resource_schemas: byName(blockHolderSchema),
  data_source_schemas: byName(blockHolderSchema),
  ephemeral_resource_schemas: byName(blockHolderSchema),
  functions: byName(z.unknown()),
});

export const schemaFileSchema = z.object({
  format_version: z.string().regex(/^[01]\./, 'Only format versions 0.x and 1.x are known'),
  provider_schemas: byName(providerSchema),
});

export type Attribute = z.infer<typeof attributeSchema>;
export type BlockType = z.infer<typeof blockTypeSchema>;
export type Block = z.infer<typeof blockSchema>;
export type Parameter = z.infer<typeof parameterSchema>;
export type ProviderSchema = z.infer<typeof providerSchema>;
