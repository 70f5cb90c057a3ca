import * as z from 'zod';
import { ENTRY_KINDS } from '../vocabulary.ts';
import { deprecationSchema, fieldSchema, typeSchema } from './field.ts';
import { sampleSchema } from './sample.ts';
import { textSchema, webAddressSchema } from './text.ts';

const coverageLevelSchema = z.enum(['complete', 'partial', 'none']);

const coverageSchema = z
  .strictObject({
    fields: coverageLevelSchema.optional(),
    outputs: coverageLevelSchema.optional(),
    relationships: coverageLevelSchema.optional(),
    note: textSchema.optional().describe('What is missing.'),
  })
  .meta({
    id: 'Coverage',
    description: 'How much of each table the source showed. A table not named is complete.',
  });

const relationshipSchema = z
  .strictObject({
    kind: z
      .string()
      .describe('Such as DependsOn, ContainedIn, ConnectsTo, Contains, DerivedFrom or Capability.'),
    target: z.string().describe('The name of the other entry.'),
    name: z.string().optional().describe('The requirement or capability that carries it.'),
    description: textSchema.optional(),
    inferred: z.boolean().optional(),
  })
  .meta({ id: 'Relationship' });

const responseSchema = z
  .strictObject({
    status: z.string(),
    description: textSchema.optional(),
    type: typeSchema.optional().describe('The type of the body, when it is not a plain object.'),
    fields: z.array(fieldSchema).optional(),
  })
  .meta({ id: 'Response' });

export const entrySchema = z
  .strictObject({
    name: z.string().min(1),
    kind: z.enum(ENTRY_KINDS),
    service: z.string().min(1).optional(),
    aliases: z
      .array(z.string())
      .optional()
      .describe('Spellings in other letter case that a template may use.'),
    policy: z.boolean().optional().describe('An AOS element that is written under policies.'),
    generated: z
      .boolean()
      .optional()
      .describe('A structure made from a repeated shape. Its name is not from the source.'),
    summary: textSchema.optional().describe('One sentence.'),
    description: textSchema.optional().describe('What follows the summary.'),
    deprecated: deprecationSchema.optional(),
    counterparts: z
      .array(z.strictObject({ catalog: z.string(), name: z.string() }))
      .optional()
      .describe('Elements of other catalogs that make the same thing.'),
    http: z.strictObject({ method: z.string(), path: z.string() }).optional(),
    coverage: coverageSchema.optional(),
    unmarkedLists: z
      .boolean()
      .optional()
      .describe('The source does not mark lists, so any field may be one.'),
    fields: z.array(fieldSchema).optional().describe("Properties, arguments or a request's parameters."),
    outputs: z
      .array(fieldSchema)
      .optional()
      .describe("Values to read after creation, or a function's result."),
    responses: z.array(responseSchema).optional(),
    relationships: z.array(relationshipSchema).optional(),
    requirementNames: z.array(z.string()).optional().describe('Names seen under requirements in blueprints.'),
    samples: z.array(sampleSchema).optional(),
    notes: z
      .array(z.strictObject({ title: textSchema, body: textSchema }))
      .optional()
      .describe('Further sections, such as import instructions.'),
    sources: z.array(webAddressSchema).optional(),
  })
  .meta({ id: 'Entry' });

export type Entry = z.infer<typeof entrySchema>;
export type Coverage = z.infer<typeof coverageSchema>;
export type Relationship = z.infer<typeof relationshipSchema>;
export type OperationResponse = z.infer<typeof responseSchema>;
