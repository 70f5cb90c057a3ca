import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { sourceAt } from '../../../scripts/import/locate-sources.ts';
import { terraformImporter } from '../../../scripts/import/terraform/importer.ts';
import { temporaryFolder } from '../../support/folders.ts';
import { body, importFiles, importPaths, optional, schemaJson } from './support.ts';

const page = (name, subcategory = '', hcl = '') =>
  `---\nsubcategory: "${subcategory}"\n---\n\n# ${name}\n\nAbout ${name}.\n\n## Example Usage\n\n\`\`\`hcl\n${hcl}\n\`\`\`\n\n## Argument Reference\n\n* \`size\` - (Optional) How big,\n  in litres.\n`;
const sized = body({ size: optional() });
const schema = schemaJson({ acme_box: sized });

describe("a provider's files", () => {
  it('give one catalog, together or as two arguments in either order', async () => {
    const folder = temporaryFolder({ 'schema.json': schema, 'docs/resources/box.md': page('acme_box') });
    const parts = [join(folder, 'schema.json'), join(folder, 'docs')];
    const { catalogs, field } = await importPaths(folder);
    expect(field('acme_box', 'size').description.en).toBe('How big,\nin litres.');
    expect((await importPaths(...parts)).catalogs).toEqual(catalogs);
    expect((await importPaths(...parts.reverse())).catalogs).toEqual(catalogs);
  });

  it('are found in a repository, among look-alikes', async () => {
    const { catalogs, catalog, entry, report } = await importFiles({
      LICENSE: 'Copyright (c) 2020 Acme Ltd\n\nMozilla Public License Version 2.0',
      'website/docs/index.html.markdown': '# Acme Provider\n\nBoxes.\n\n```hcl\nsource = "example/acme"\n```',
      'website/docs/r/box.html.markdown': page('Resource: acme\\_box'),
      'website/docs/r/todo.md': 'Write more pages.',
      'website/docs/d/acme_box.html.markdown': page('Data Source: acme_box'),
      'website/docs/functions/glue.html.markdown':
        '---\nlayout: acme\n---\n# Function: glue\n\n## Arguments\n\n1. `parts` (List of String) Parts.',
      'website/docs/cdktf/python/r/bag.html.markdown': page('acme_bag'),
      'vendor/other/docs/resources/bag.md': page('other_bag'),
      'internal/testdata/schema.json': schema,
      'docs/json/resources/box.json': '{"provider_schemas": {"example/acme": {}}}',
    });
    expect(catalogs).toHaveLength(1);
    expect(catalog.entries.map(({ kind, name }) => `${kind} ${name}`).sort()).toEqual([
      'data-source acme_box',
      'element acme_box',
      'function glue',
      'provider acme',
    ]);
    expect(entry('glue', 'function').fields).toMatchObject([{ name: 'parts', type: 'list(string)' }]);
    expect(catalog.info).toMatchObject({
      title: { en: 'Acme Provider' },
      providerSource: 'example/acme',
      licence: 'MPL-2.0',
      credit: { en: expect.stringContaining('2020 Acme Ltd') },
    });
    expect(report.skipped).toMatchObject([{ message: 'It is not a reference page.' }]);
  });

  it('are not mistaken for a plan, or for other Markdown', () => {
    const folder = temporaryFolder({
      'plan.json': '{"format_version":"1.2","planned_values":{}}',
      'resources/links.md': '# Further reading',
    });
    expect(terraformImporter.recognizes(sourceAt(folder))).toBe(false);
  });

  it.each([
    ['a byte order mark', (text) => `\uFEFF${text}`],
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['spaces at the ends of lines', (text) => text.replace(/(?<=[e:]|-{3})$/gm, ' ')],
    [
      'no-break spaces in headings',
      (text) => text.replace(/^#.*/gm, (line) => line.replaceAll(' ', '\u00a0')),
    ],
    ['empty lines first', (text) => `\n\n${text}`],
  ])('read the same with %s', async (_, save) => {
    const read = async (as) =>
      (
        await importFiles({
          'schema.json': as(schema),
          'docs/resources/box.md': as(page('acme_box', 'Boxes', 'a\nb')),
        })
      ).catalogs;
    expect(await read(save)).toEqual(await read(String));
  });

  it('match a page to the types that it covers, or report it', async () => {
    const { entry, report } = await importFiles({
      'schema.json': schemaJson({ acme_box_acl_member: sized, acme_bag: sized }),
      'docs/resources/box_acl.md': page('Access', '', 'resource "acme_box_acl_member" "a" {}'),
      'docs/resources/bag.md': page('acme_bog'),
      'docs/resources/gone.md': page('acme_gone'),
    });
    expect(entry('acme_box_acl_member').summary.en).toBe('About Access.');
    expect(report.skipped).toMatchObject([
      { message: 'The schema has no acme_gone, so its page is left out.' },
    ]);
    expect(report.disagreements).toMatchObject([
      { message: 'The title says acme_bog, but the file is named for acme_bag.' },
    ]);
  });
});

describe('across a provider', () => {
  it('services get one short name, which entries with no page follow', async () => {
    const subcategories = {
      net_a: 'Private Network Service (PNS)',
      net_b: 'Private Network Service',
      net_c: 'pns',
      db_a: 'SQL (Managed Relational Store)',
      db_b: 'Relay(SQL2)',
      relay: 'Relay',
    };
    const names = [...Object.keys(subcategories), 'net_d', 'db_c'];
    const { entry, catalog } = await importFiles({
      'schema.json': schemaJson(Object.fromEntries(names.map((name) => [`acme_${name}`, sized]))),
      ...Object.fromEntries(
        Object.entries(subcategories).map(([name, title]) => [
          `docs/resources/${name}.md`,
          page(`acme_${name}`, title),
        ]),
      ),
    });
    expect(names.map((name) => entry(`acme_${name}`).service)).toEqual([
      'PNS',
      'PNS',
      'PNS',
      'SQL',
      'SQL2',
      'Relay',
      'PNS',
      undefined,
    ]);
    expect(catalog.info.services).toContainEqual({
      name: 'PNS',
      title: { en: 'Private Network Service (PNS)' },
    });
  });

  it('samples show what an argument refers to, and its namesakes follow', async () => {
    const user = body({ net_id: optional(), owner: optional() });
    const feeding = (name) =>
      page(
        `acme_${name}`,
        name,
        `resource "acme_${name}" "x" {\n  net_id = acme_net.main.id\n  owner = acme_key.main.urn\n}`,
      );
    const importWith = (witnesses) =>
      importFiles({
        'schema.json': schemaJson({
          acme_net: sized,
          acme_key: sized,
          acme_a: user,
          acme_b: user,
          acme_c: user,
          acme_d: user,
        }),
        ...Object.fromEntries(witnesses.map((name) => [`docs/resources/${name}.md`, feeding(name)])),
      });

    const few = await importWith(['a', 'b']);
    expect(few.field('acme_a', 'net_id').references).toBe('acme_net');
    expect(few.field('acme_a', 'owner').references).toBeUndefined();
    expect(few.entry('acme_a').relationships).toMatchObject([
      { kind: 'DependsOn', target: 'acme_net', inferred: true },
      { kind: 'DependsOn', target: 'acme_key', inferred: true },
    ]);
    expect(few.field('acme_d', 'net_id').references).toBeUndefined();
    expect((await importWith(['a', 'b', 'c'])).field('acme_d', 'net_id').references).toBe('acme_net');
  });
});
