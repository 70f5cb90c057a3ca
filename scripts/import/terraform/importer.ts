import type { Importer } from '../importer.ts';
import { docsFolders, schemaFiles } from './layout.ts';

export const terraformImporter: Importer = {
  format: 'terraform',
  recognizes: (source) => schemaFiles(source).length > 0 || docsFolders(source).length > 0,
  // Recognising another format should not cost the Markdown parser's start.
  read: async (sources, options) => (await import('./read-providers.ts')).readProviders(sources, options),
};
