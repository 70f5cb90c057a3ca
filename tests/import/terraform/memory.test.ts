import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { sourceAt } from '../../../scripts/import/locate-sources.ts';
import { terraformImporter } from '../../../scripts/import/terraform/importer.ts';
import { withMemory } from '../../../scripts/import/terraform/memory.ts';
import { temporaryFolder } from '../../support/folders.ts';
import { body, listBlock, optional, schemaJson } from './support.ts';

const names = Array.from({ length: 60 }, (_, index) => `t${index}`);
const block = body({ net_id: optional() }, { lid: listBlock({ net_id: optional() }) });
const schemaOf = (stems) => schemaJson(Object.fromEntries(stems.map((stem) => [`acme_${stem}`, block])));
const page = (stem, { service = 'A', feed = 'var.id', words = 'Net.' } = {}) =>
  `---\nsubcategory: ${service}\n---\n# acme_${stem}\n\nSee [this](../guides/start.md) and [that](extra.md).\n\n` +
  `## Example Usage\n\n\`\`\`hcl\nresource "acme_${stem}" "x" {\n  net_id = ${feed}\n  lid {\n    net_id = ${feed}\n  }\n}\n\`\`\`\n\n` +
  `## Argument Reference\n\n* \`lid\` - Lid.\n\nThe \`lid\` block supports:\n\n* \`net_id\` - ${words}\n`;
const pagePath = (stem) => `docs/resources/${stem}.md`;
const provider = () =>
  temporaryFolder({
    'schema.json': schemaOf(names),
    ...Object.fromEntries(names.map((stem) => [pagePath(stem), page(stem)])),
  });

/** Each undoes or builds on those before it. Null removes the file. */
const EDITS = [
  [pagePath('t0'), page('t0', { words: 'Web.' })],
  [pagePath('t1'), page('t1', { feed: 'acme_t9.x.id' })],
  [pagePath('t2'), page('t2', { feed: 'acme_t9.x.id', service: 'A' })],
  [pagePath('t2'), page('t2', { service: 'B' })],
  [pagePath('t1'), null],
  ['docs/guides/start.md', '# Start'],
  ['schema.json', schemaOf([...names.slice(1), 'extra'])],
  ['schema.json', null],
];

function edit(folder, [path, text]) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  if (text === null) rmSync(join(folder, path));
  else writeFileSync(join(folder, path), text);
}

const read = (folder, options = {}) => terraformImporter.read([sourceAt(folder)], options);

/** A copy has other paths, so the process remembers nothing of it. */
function copyOf(folder) {
  const copy = temporaryFolder();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

async function bytesOf(folder, options = {}) {
  const { catalogs, report } = await read(folder, options);
  return JSON.stringify({ catalogs, report }).replaceAll(folder, '');
}

afterEach(() => vi.useRealTimers());

describe('importing again', () => {
  it('gives the bytes of a first import after each edit, in one process and from the cache', async () => {
    // An hour on, files are old enough for their times to be trusted.
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 3_600_000 });
    const [folder, cacheFolder] = [provider(), temporaryFolder()];
    (await read(folder, { cacheFolder })).saveCache();
    const seen = new Set();
    for (const change of EDITS) {
      edit(folder, change);
      const cold = await bytesOf(copyOf(folder));
      expect(await bytesOf(folder)).toBe(cold);
      expect(await bytesOf(copyOf(folder), { cacheFolder })).toBe(cold);
      seen.add(cold);
    }
    expect(seen.size).toBe(EDITS.length);
  });

  it('lends a memory to one import at a time', async () => {
    const paths = [temporaryFolder()];
    const borrow = () => withMemory(paths, async (memory) => memory);
    const earlier = await borrow();
    const [first, overlapping] = await Promise.all([borrow(), borrow()]);
    expect(first).toBe(earlier);
    expect(overlapping).not.toBe(first);
  });

  it('gives unchanged entries as the same objects', async () => {
    const folder = provider();
    const before = new Set((await read(folder)).catalogs[0].entries);
    edit(folder, [pagePath('t5'), page('t5', { words: 'Web.' })]);
    const { entries } = (await read(folder)).catalogs[0];
    expect(entries.filter((entry) => !before.has(entry)).map(({ name }) => name)).toEqual(['acme_t5']);
  });

  it('takes entries from the cache, and does without any damaged file', async () => {
    const [folder, cacheFolder] = [provider(), temporaryFolder()];
    (await read(folder, { cacheFolder })).saveCache();
    const files = readdirSync(cacheFolder).map((name) => join(cacheFolder, name));
    for (const file of files) writeFileSync(file, readFileSync(file, 'utf8').replaceAll('Lid.', 'Cached.'));
    expect(await bytesOf(copyOf(folder), { cacheFolder })).toContain('Cached.');
    for (const file of files) writeFileSync(file, readFileSync(file, 'utf8').slice(0, -200));
    expect(await bytesOf(copyOf(folder), { cacheFolder })).toBe(await bytesOf(folder));
  });

  it('does without the cache of a schema that nests too deeply to be written', async () => {
    const [folder, cacheFolder] = [provider(), temporaryFolder()];
    const deep = `"block":{"unknown":${'['.repeat(100_000)}${']'.repeat(100_000)},`;
    edit(folder, ['schema.json', JSON.stringify(JSON.parse(schemaOf(names))).replace('"block":{', deep)]);
    (await read(folder, { cacheFolder })).saveCache();
    expect(readdirSync(cacheFolder).filter((name) => name.startsWith('schema'))).toEqual([]);
    expect(await bytesOf(copyOf(folder), { cacheFolder })).toBe(await bytesOf(folder));
  });
});

describe('a page that an earlier process knew', () => {
  async function known() {
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 3_600_000 });
    const [folder, cacheFolder] = [provider(), temporaryFolder()];
    (await read(folder, { cacheFolder })).saveCache();
    return { folder, cacheFolder };
  }

  /** Reading other folders pushes this one out of the process's memory. */
  async function forget() {
    for (let others = 0; others < 4; others++)
      await read(temporaryFolder({ 'schema.json': schemaOf(['a']) }));
  }

  it('gives the bytes of a first import after each edit', async () => {
    const { folder, cacheFolder } = await known();
    for (const change of EDITS) {
      edit(folder, change);
      const cold = await bytesOf(copyOf(folder));
      await forget();
      expect(await bytesOf(folder, { cacheFolder })).toBe(cold);
    }
  });

  it('is refused if it changes during the import, and is right in the next', async () => {
    const { folder, cacheFolder } = await known();
    await forget();
    // A new guide has every entry built again, and the first batch comes after 128 of them.
    edit(folder, ['docs/guides/start.md', '# Start']);
    edit(folder, [
      'schema.json',
      schemaOf([...Array.from({ length: 128 }, (_, index) => `a${index}`), ...names]),
    ]);
    const onEntries = () => edit(folder, [pagePath('t5'), page('t5', { words: 'Web.' })]);
    await expect(read(folder, { cacheFolder, onEntries })).rejects.toThrow('changed while');
    expect(await bytesOf(folder, { cacheFolder })).toBe(await bytesOf(copyOf(folder)));
  });
});

describe('new entries', () => {
  it('are announced in batches during the import, and not again for remembered entries', async () => {
    const page = (index) => `# acme_t${index}\n\n## Example Usage\n\n\`\`\`hcl\nx = ${index}\n\`\`\`\n`;
    const pages = Array.from({ length: 200 }, (_, index) => [`docs/resources/t${index}.md`, page(index)]);
    const sources = [sourceAt(temporaryFolder(Object.fromEntries(pages)))];
    const batches = [];
    const options = { onEntries: (entries) => batches.push(entries) };
    const { catalogs } = await terraformImporter.read(sources, options);
    await terraformImporter.read(sources, options);
    expect(batches).toHaveLength(2);
    expect(batches.flat().map(({ samples }) => samples)).toEqual(
      catalogs[0].entries.map(({ samples }) => samples),
    );
  });
});
