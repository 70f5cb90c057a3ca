import { collectProblems } from '../../files/collect-problems.ts';
import type { Importer } from '../importer.ts';
import { looksLikePage, pageFiles, readPageFile } from './page-file.ts';

const FILES_SAMPLED = 40;

export const helpCentreImporter: Importer = {
  format: 'help-centre',
  recognizes({ files }) {
    const pages =
      files.length === 1 ? files.filter((file) => !/\.(?:json|ya?ml|tosca)$/i.test(file)) : pageFiles(files);
    const step = Math.ceil(pages.length / FILES_SAMPLED);
    return pages.some(
      (file, index) =>
        index % step === 0 && looksLikePage(collectProblems([], () => readPageFile(file)) ?? ''),
    );
  },
  read: async (sources) => (await import('./read-sources.ts')).readHelpCentre(sources),
};
