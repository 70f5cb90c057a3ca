import { readFileSync } from 'node:fs';
import { localize } from '../../../src/catalog/localize.ts';
import type { Catalog, CatalogInfo } from '../../../src/catalog/model/catalog.ts';
import { installationPath } from '../../files/installation.ts';
import { blocks, codeBlock, inlineCode, link, oneLine, plainText } from '../assistants/markdown-syntax.ts';

export const LICENCE_FILE = 'LICENSE.md';

export function catalogTitle({ title, version }: CatalogInfo): string {
  return oneLine(`${localize(title, 'en')} ${version ?? ''}`);
}

function credit(info: CatalogInfo): string {
  return blocks(
    localize(info.credit, 'en'),
    info.licence
      ? `Licence of the source: ${plainText(info.licence)}.`
      : 'The licence of the source is not recorded here.',
    info.sources?.map((url) => `- ${link(url, url)}`).join('\n'),
  );
}

export function licenceText(catalogs: readonly Catalog[]): string {
  return blocks(
    '# Licence',
    "The data stays under the terms of each catalog's source.",
    ...catalogs.map(({ info }) => blocks(`## ${catalogTitle(info)}`, credit(info))),
    '## Look-up code, types and schemas',
    readFileSync(installationPath('LICENSE'), 'utf8'),
  );
}

function example(name: string, catalogs: readonly Catalog[]): string {
  const entry = catalogs.flatMap(({ entries }) => entries).find(({ fields }) => fields?.length);
  const [entryName, fieldName] = [entry?.name ?? 'NAME', entry?.fields?.[0]?.name ?? 'PATH'].map((text) =>
    JSON.stringify(text),
  );
  return `import { findEntry, findField, index } from ${JSON.stringify(name)};

console.log(index.entries.length);
console.log(await findEntry(${entryName}));
console.log(await findField(${entryName}, ${fieldName}));`;
}

const USAGE = `It works by \`import\`, by \`require\` and in a bundler, and loads only the entries that you ask for.
A field's path is dotted. Both functions take \`{ catalog, kind }\` last, and give \`undefined\` for an unknown name.

From any other language, read \`index.json\`: each of its \`entries\` names a \`file\`. The \`schema\` folder has a JSON Schema
for each kind of file. A missing key means that the source does not say. While \`formatVersion\` stays the same, keys keep
their names and meanings; the data itself may change in any release.`;

export function readmeText(name: string, catalogs: readonly Catalog[]): string {
  const about = catalogs.map(({ info, entries }) =>
    blocks(
      `## ${catalogTitle(info)}`,
      localize(info.description, 'en'),
      `Catalog id: ${inlineCode(info.id)}. Entries: ${entries.length}.`,
      localize(info.notice, 'en'),
      credit(info),
    ),
  );
  const introduction = 'An infrastructure-as-code reference as typed JSON, built by Stackdex.';
  return `${blocks(`# ${plainText(name)}`, introduction, codeBlock(example(name, catalogs), 'js'), USAGE, ...about)}\n`;
}
