import * as z from 'zod';
import { textSchema } from './text.ts';

export const importedSchema = z
  .boolean()
  .optional()
  .describe(
    'It was imported, or a later source changed an entry that it uses, so a fault in it is reported and does not fail the build.',
  );

export const sampleSchema = z
  .strictObject({
    title: textSchema.optional(),
    description: textSchema.optional(),
    language: z.string().describe('Blueprints (yaml, json) and hcl are checked; any other is only shown.'),
    code: z.string(),
    imported: importedSchema,
  })
  .meta({ id: 'Sample' });

export type Sample = z.infer<typeof sampleSchema>;
