import { cpSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { body, listBlock, optional, schemaJson } from '../import/terraform/support.ts';
import { publishedHashes } from '../support/catalog-files.ts';
import { projectRoot } from '../support/cli.ts';
import { corpusPath, hasShared } from '../support/corpus.ts';
import { temporaryFolder } from '../support/folders.ts';
import { buildSite } from '../support/site.ts';
import { coldHashes } from './cold-hashes.ts';

/** Large enough for every cache to be written. */
function provider() {
  const stems = Array.from({ length: 60 }, (_, index) => `t${index}`);
  const block = body({ size: optional() }, { lid: listBlock({ hinge: optional() }) });
  const page = (stem) =>
    `---\nsubcategory: Boxes\n---\n# acme_${stem}\n\nMakes a box.\n\n## Argument Reference\n\n* \`size\` - Its size.\n` +
    '* `lid` - Its lid.\n\nThe `lid` block supports:\n\n* `hinge` - Its hinge.\n';
  return temporaryFolder({
    'schema.json': schemaJson(Object.fromEntries(stems.map((stem) => [`acme_${stem}`, block]))),
    'docs/guides/start.md': '# Start\n\nBegin here.\n',
    ...Object.fromEntries(stems.map((stem) => [`docs/resources/${stem}.md`, page(stem)])),
  });
}

test('each kind of edit to a provider gives the bytes of a cold build', () => {
  const source = provider();
  const { out } = buildSite([source], temporaryFolder());
  const edits = [
    ['docs/resources/t1.md', 'Its size.', 'Its 大小.'],
    ['docs/resources/t2.md', 'Makes a box.', 'Makes a crate.'],
    ['docs/resources/t2.md', 'Makes a crate.', 'Makes a 箱子.'],
    // The shape that all entries share loses the entry that it is named after.
    ['docs/resources/t0.md', 'Its hinge.', 'Its own hinge.'],
    ['docs/resources/t3.md', 'Boxes', 'Bags'],
    ['docs/guides/start.md', '# Start', '# First steps'],
    ['schema.json', '"hinge":{', '"hinge":{"deprecated":true,'],
  ];
  for (const [file, from, to] of edits) {
    const before = publishedHashes(out);
    writeFileSync(join(source, file), readFileSync(join(source, file), 'utf8').replace(from, to));
    const after = publishedHashes(buildSite([source], out).out);
    expect(after, to).not.toEqual(before);
    expect(after, to).toEqual(coldHashes(source));
  }
});

test('a rebuild makes lost files again, and takes new settings', () => {
  const source = provider();
  const { out } = buildSite([source], temporaryFolder());
  const whole = publishedHashes(out);
  for (const path of ['site/pagefind', 'site/data/search', 'site/en', 'package/search', 'package/index.json'])
    rmSync(join(out, path), { recursive: true });
  expect(publishedHashes(buildSite([source], out).out)).toEqual(whole);
  const args = [source, '--title', 'Crates'];
  expect(publishedHashes(buildSite(args, out).out)).toEqual(coldHashes(...args));
});

test('a rebuild redoes only what an edit touches, and gives the bytes of a cold build', () => {
  const source = join(temporaryFolder(), 'aos');
  cpSync(join(projectRoot, 'content/aos'), source, { recursive: true });
  const { out, folder } = buildSite([source], temporaryFolder());
  const inode = (name) => statSync(join(folder, `en/aos/elements/${name}.html`)).ino;
  const untouched = inode('CDN.Domain');
  const edits = [
    ['elements/VPC.VPC.yaml', (text) => text.replace('en: ', 'en: Edited ')],
    ['structures/ECS.NICS.yaml', (text) => text.replace('en: ', 'en: Edited ')],
    // This puts a warning on the samples of other pages.
    ['elements/VPC.VPC.yaml', (text) => text.replace('- name: cidr\n', '- name: cidr\n    deprecated: {}\n')],
  ];
  for (const [file, edit] of edits) {
    const before = publishedHashes(out);
    writeFileSync(join(source, file), edit(readFileSync(join(source, file), 'utf8')));
    const after = publishedHashes(buildSite([source], out).out);
    expect(after).not.toEqual(before);
    expect(after).toEqual(coldHashes(source));
  }
  expect(inode('CDN.Domain')).toBe(untouched);
});

test.skipIf(!hasShared)('a rebuild of a large provider gives the bytes of a cold build', () => {
  const source = join(temporaryFolder(), 'huaweicloud');
  for (const file of globSync('**', { cwd: corpusPath('huaweicloud') })) {
    mkdirSync(dirname(join(source, file)), { recursive: true });
    writeFileSync(join(source, file), readFileSync(corpusPath('huaweicloud', file)));
  }
  const { out, folder } = buildSite([source], temporaryFolder());
  const { ino } = statSync(folder);
  const page = join(source, 'docs/resources/vpc_subnet.md');
  writeFileSync(page, readFileSync(page, 'utf8').replace('Specifies ', 'Specifies anew '));
  buildSite([source], out);
  expect(statSync(folder).ino).toBe(ino);
  expect(publishedHashes(out)).toEqual(coldHashes(source));
});
