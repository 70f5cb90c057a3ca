import * as z from 'zod';

const scalarSchema = z.union([z.string(), z.number(), z.boolean()]);
const countSchema = z.int().nonnegative();

export const constraintsSchema = z
  .strictObject({
    values: z.array(scalarSchema).optional().describe('The only values allowed.'),
    forbiddenValues: z.array(scalarSchema).optional(),
    min: z.number().optional(),
    max: z.number().optional(),
    exclusiveMin: z.number().optional(),
    exclusiveMax: z.number().optional(),
    minLength: countSchema.optional(),
    maxLength: countSchema.optional(),
    pattern: z.string().optional().describe('A regular expression. It is not anchored unless it says so.'),
    format: z.string().optional().describe('uuid, ip and cidr are checked; any other is only shown.'),
    minItems: countSchema.optional(),
    maxItems: countSchema.optional(),
  })
  .meta({
    id: 'Constraints',
    description:
      'Limits on a value. On a collection, minItems and maxItems count items, and the rest apply to each.',
  });

export type Constraints = z.infer<typeof constraintsSchema>;
