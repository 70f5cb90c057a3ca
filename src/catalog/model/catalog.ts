import * as z from 'zod';
import { DIALECTS, FORMAT_VERSION } from '../vocabulary.ts';
import type { Entry } from './entry.ts';
import { importedSchema, sampleSchema } from './sample.ts';
import { languageSchema, textSchema, webAddressSchema } from './text.ts';

export const catalogInfoSchema = z
  .strictObject({
    formatVersion: z.literal(FORMAT_VERSION),
    id: z.string().min(1),
    title: textSchema,
    description: textSchema.optional(),
    version: z.string().optional().describe('The version of the source.'),
    dialect: z.enum(DIALECTS).describe('The template language that uses its entries.'),
    languages: z.array(languageSchema).min(1),
    providerSource: z.string().optional().describe("A Terraform provider's source address."),
    notice: textSchema.optional().describe('Shown at the foot of each of its pages.'),
    credit: textSchema.optional(),
    licence: z.string().optional().describe('The licence of the source.'),
    sources: z.array(webAddressSchema).optional(),
    services: z
      .array(z.strictObject({ name: z.string(), title: textSchema }))
      .optional()
      .describe('Full titles for the services that entries name, in the order to list them.'),
  })
  .meta({ id: 'CatalogInfo' });

export const guideSchema = z
  .strictObject({ name: z.string().min(1), title: textSchema, body: textSchema, imported: importedSchema })
  .meta({ id: 'Guide' });

export const stackSchema = sampleSchema
  .extend({ name: z.string().min(1), title: textSchema })
  .meta({ id: 'Stack', description: 'A sample of several elements, with a page of its own.' });

export type CatalogInfo = z.infer<typeof catalogInfoSchema>;
export type Guide = z.infer<typeof guideSchema>;
export type Stack = z.infer<typeof stackSchema>;

export interface Catalog {
  info: CatalogInfo;
  entries: Entry[];
  /** In reading order. */
  guides: Guide[];
  stacks: Stack[];
}
