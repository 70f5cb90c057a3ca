import type { Importer } from '../importer.ts';
import { looksLikeOpenApi } from './recognize.ts';

export const openApiImporter: Importer = {
  format: 'openapi',
  recognizes: ({ files }) => files.some(looksLikeOpenApi),
  // Every importer is loaded to recognise a source, so the reading code waits until it is needed.
  read: async (sources) => (await import('./read.ts')).readOpenApi(sources),
};
