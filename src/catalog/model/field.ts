import * as z from 'zod';
import { TYPE_PATTERN } from '../field-type.ts';
import { constraintsSchema } from './constraints.ts';
import { textSchema } from './text.ts';

export const typeSchema = z
  .string()
  .regex(
    TYPE_PATTERN,
    'Expected string, integer, number, boolean, object or any, or list(…), set(…) or map(…) of one',
  )
  .refine(
    (type) => !/[()]/.test(type) || type.split('(').length === type.split(')').length,
    'The brackets do not pair up',
  )
  .describe('string, integer, number, boolean, object or any, or list(…), set(…) or map(…) of a type.');

export const deprecationSchema = z
  .strictObject({
    note: textSchema.optional(),
    use: z.array(z.string()).optional().describe('Entries, or sibling fields, to use instead.'),
  })
  .meta({ id: 'Deprecation' });

const flag = (meaning: string): z.ZodOptional<z.ZodBoolean> => z.boolean().optional().describe(meaning);

export const fieldSchema = z
  .strictObject({
    name: z.string().min(1),
    type: typeSchema.optional(),
    typeName: z
      .string()
      .optional()
      .describe("The source's own name for the innermost type, where it says more."),
    structure: z.string().optional().describe('The structure entry that holds the fields of the object.'),
    references: z.string().optional().describe('The element whose id or name this value is.'),
    referencesOutput: z
      .string()
      .optional()
      .describe('The output of that element to read, when it is not the id or name.'),
    in: z
      .enum(['path', 'query', 'header', 'cookie', 'body'])
      .optional()
      .describe('Its place in an HTTP message.'),
    block: flag('Written as a nested block in HCL, not as an argument.'),
    required: flag('A template must set it, unless it has a default.'),
    default: z.json().optional(),
    computed: flag('The service fills it in when it is left out.'),
    readOnly: flag('It can be read, and never set.'),
    replacesOnChange: flag('Changing it replaces the resource.'),
    immutable: flag('It cannot be changed after creation.'),
    sensitive: flag('It holds a secret.'),
    inferred: flag('Read off samples or names, not stated by the source. Findings about it only warn.'),
    deprecated: deprecationSchema.optional(),
    description: textSchema.optional(),
    constraints: constraintsSchema.optional(),
    advisory: constraintsSchema.optional().describe('Limits read out of prose, or disputed. They only warn.'),
    rule: textSchema.optional().describe('A limit that has no machine form.'),
    get fields() {
      return z
        .array(fieldSchema)
        .optional()
        .describe('The fields of the object, when they are not a structure.');
    },
  })
  .meta({
    id: 'Field',
    description: 'A property, argument or output. A missing key means that the source does not say.',
  });

export type Field = z.infer<typeof fieldSchema>;
export type Deprecation = z.infer<typeof deprecationSchema>;
