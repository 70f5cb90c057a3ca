import * as z from 'zod';
import { catalogInfoSchema, guideSchema, stackSchema } from '../../../src/catalog/model/catalog.ts';
import { entrySchema } from '../../../src/catalog/model/entry.ts';
import type { JsonSchema } from './editor/json-schema.ts';
import { packageIndexSchema } from './index-model.ts';

/** Editors complete a key better when its value is a plain reference. */
function withoutLoneAllOf(_key: string, part: JsonSchema | null): unknown {
  if (part?.allOf?.length !== 1) return part;
  const { allOf, ...rest } = part;
  return { ...rest, ...(allOf[0] as JsonSchema) };
}

/** Draft 7, because editors and validators in every language read it. */
function toJsonSchema(schema: z.ZodType, adjust?: (part: JsonSchema) => void): JsonSchema {
  const generated = z.toJSONSchema(schema, {
    target: 'draft-07',
    override({ jsonSchema: part }) {
      // Strict validators refuse a format that they have no plug-in for.
      if (part.format === 'uri')
        Object.assign(part, { format: undefined, pattern: '^[Hh][Tt][Tt][Pp][Ss]?:' });
      adjust?.(part);
    },
  });
  // zod numbers the one recursive schema that has no id, that of any JSON value.
  return JSON.parse(JSON.stringify(generated).replaceAll('__schema0', 'Json'), withoutLoneAllOf);
}

/** In a hand-written file, `1.10` may stand unquoted where text is wanted. */
function allowUnquotedNumber(part: JsonSchema): void {
  if (part.type === 'string' && !part.enum && !part.pattern)
    Object.assign(part, { type: ['string', 'number'] });
}

function catalogFileSchema(): JsonSchema {
  const overlay = z
    .literal(true)
    .optional()
    .describe('It only changes parts of an earlier source with this id.');
  const keys = z.strictObject({
    ...catalogInfoSchema.partial().shape,
    id: catalogInfoSchema.shape.id,
    overlay,
  });
  const required = Object.entries(catalogInfoSchema.shape).flatMap(([key, value]) =>
    value instanceof z.ZodOptional ? [] : key,
  );
  return { ...toJsonSchema(keys, allowUnquotedNumber), if: { required: ['overlay'] }, else: { required } };
}

/** By their names in the package's `schema` folder. */
export function modelSchemas(): Record<string, JsonSchema> {
  return {
    index: toJsonSchema(packageIndexSchema),
    entry: toJsonSchema(entrySchema),
    guides: toJsonSchema(z.array(guideSchema)),
    stacks: toJsonSchema(z.array(stackSchema)),
    'catalog-file': catalogFileSchema(),
    'entry-file': toJsonSchema(entrySchema, allowUnquotedNumber),
    'stack-file': toJsonSchema(stackSchema, allowUnquotedNumber),
  };
}

/** One schema that reaches every type of the model. */
export function wholeModelSchema(): JsonSchema {
  return toJsonSchema(z.union([packageIndexSchema, entrySchema, guideSchema, stackSchema]));
}
