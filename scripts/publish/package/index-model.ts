import * as z from 'zod';
import { catalogInfoSchema } from '../../../src/catalog/model/catalog.ts';
import { ENTRY_KINDS, FORMAT_VERSION } from '../../../src/catalog/vocabulary.ts';

const indexEntrySchema = z
  .strictObject({
    catalog: z.string().describe('The id of its catalog.'),
    kind: z.enum(ENTRY_KINDS),
    name: z.string().min(1),
    file: z.string().describe("The entry's JSON, relative to the package."),
    page: z.string().describe("The entry's HTML page, relative to the site."),
  })
  .meta({ id: 'IndexEntry' });

export const packageIndexSchema = z
  .strictObject({
    formatVersion: z.literal(FORMAT_VERSION),
    catalogs: z.array(catalogInfoSchema),
    entries: z.array(indexEntrySchema),
  })
  .meta({ id: 'PackageIndex' });

export type IndexEntry = z.infer<typeof indexEntrySchema>;
export type PackageIndex = z.infer<typeof packageIndexSchema>;
