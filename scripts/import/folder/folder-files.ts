import { Document, isScalar, visit } from 'yaml';
import { fileNameAmong } from '../../../src/catalog/file-names.ts';
import { type Catalog, catalogInfoSchema } from '../../../src/catalog/model/catalog.ts';
import { entrySchema } from '../../../src/catalog/model/entry.ts';
import { kindFolder } from '../../../src/catalog/urls.ts';
import { viewOf } from '../../../src/catalog/view.ts';
import type { OutputFile } from '../../publish/output-file.ts';
import { guideFiles } from './guide-files.ts';

const MAX_INLINE_LIST_LENGTH = 70;

export type EntryFormat = 'yaml' | 'json';

/** No folded lines and no aliases, so that an edit changes one value and one line. */
function toYaml(value: unknown): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_, scalar) {
      // Unquoted, it would be read as a merge key.
      if (scalar.value === '<<') scalar.type = 'QUOTE_DOUBLE';
    },
    Seq(_, list) {
      const text = list.items.every(isScalar) ? list.items.join(', ') : undefined;
      list.flow = text !== undefined && text.length <= MAX_INLINE_LIST_LENGTH && !text.includes('\n');
    },
  });
  return document.toString({ lineWidth: 0, blockQuote: 'literal', flowCollectionPadding: false });
}

/** The files of a catalog folder. Parsing puts each entry's keys in the model's order. */
export function catalogFolderFiles(catalog: Catalog, format: EntryFormat = 'yaml'): OutputFile[] {
  const view = viewOf(catalog);
  const stackNames = catalog.stacks.map(({ name }) => name);
  const serialize = format === 'yaml' ? toYaml : (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;
  return [
    { path: 'catalog.yaml', content: toYaml(catalogInfoSchema.parse(catalog.info)) },
    ...catalog.entries.map((entry) => ({
      path: `${kindFolder(entry.kind)}/${fileNameAmong(view.names(entry.kind), entry.name)}.${format}`,
      content: serialize(entrySchema.parse(entry)),
    })),
    ...guideFiles(catalog.guides),
    ...catalog.stacks.map((stack) => ({
      path: `stacks/${fileNameAmong(stackNames, stack.name)}.yaml`,
      content: toYaml(stack),
    })),
  ];
}
