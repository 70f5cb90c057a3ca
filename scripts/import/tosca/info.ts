import type { CatalogInfo } from '../../../src/catalog/model/catalog.ts';
import { FORMAT_VERSION, type Language } from '../../../src/catalog/vocabulary.ts';
import { withoutUndefined } from '../../../src/catalog/without-undefined.ts';
import { at, textAt } from '../definitions/place.ts';
import { paragraphs, plainProse } from '../definitions/prose.ts';
import type { DefinitionsFile } from './files.ts';
import { WORDS } from './words.ts';

/** TOSCA 1.0's first drafts had these keys at the top level. */
const metadata = ({ root }: DefinitionsFile, key: string): string | undefined =>
  textAt(at(root, 'metadata'), key) ?? textAt(root, key);

/** The library is described by its main file: the only one that no other imports. */
export function catalogInfo(id: string, files: DefinitionsFile[], language: Language): CatalogInfo {
  const imported = new Set(files.flatMap(({ imports }) => imports.map(({ file }) => file)));
  const tops = files.filter((file) => !imported.has(file));
  const main = tops.length === 1 ? tops[0] : undefined;
  const authors = [...new Set(files.flatMap((file) => metadata(file, 'template_author') ?? []))];
  return withoutUndefined({
    formatVersion: FORMAT_VERSION,
    id,
    title: { [language]: (main && metadata(main, 'template_name')) ?? id },
    description: paragraphs(language, main && plainProse(textAt(main.root, 'description'))),
    version: main && metadata(main, 'template_version'),
    dialect: 'tosca',
    languages: [language],
    credit: paragraphs(language, authors.length > 0 && WORDS[language].credit(authors)),
  });
}
