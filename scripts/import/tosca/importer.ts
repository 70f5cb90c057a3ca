import type { Importer } from '../importer.ts';
import { looksLikeTosca } from './recognize.ts';

export const toscaImporter: Importer = {
  format: 'tosca',
  recognizes: ({ files }) => files.some(looksLikeTosca),
  read: async (sources) => (await import('./read.ts')).readTosca(sources),
};
