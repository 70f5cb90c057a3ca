import { posix } from 'node:path';
import fc from 'fast-check';
import { toString as textOf } from 'mdast-util-to-string';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { visit } from 'unist-util-visit';
import { describe, expect, it } from 'vitest';
import { entryMarkdownFile } from '../../../scripts/publish/assistants/entry-markdown.ts';
import { llmsFiles } from '../../../scripts/publish/assistants/llms-files.ts';
import { codeBlock, inlineCode, plainText } from '../../../scripts/publish/assistants/markdown-syntax.ts';
import { made } from '../../../scripts/publish/output-file.ts';
import { fieldTree } from '../../../src/catalog/field-tree.ts';
import { viewOf } from '../../../src/catalog/view.ts';
import { smallCatalog } from '../package/small-catalog.ts';

const parse = (markdown) => unified().use(remarkParse).parse(markdown);

const entries = [
  {
    name: 'small_disk',
    kind: 'element',
    service: 'Storage',
    summary: { en: 'A disk.', zh: '磁盘。' },
    coverage: { outputs: 'partial' },
    fields: [
      {
        name: 'size',
        type: 'integer',
        required: true,
        description: { en: 'In GB.\n\n- a list' },
        constraints: { min: 1 },
      },
      { name: 'parent', type: 'object', structure: 'Link (old)', deprecated: { use: ['size'] } },
    ],
    outputs: [{ name: 'id' }],
    samples: [{ title: { en: 'Smallest' }, language: 'hcl', code: 'size = 1\n' }],
  },
  {
    name: 'Link (old)',
    kind: 'structure',
    fields: [{ name: 'next', type: 'object', structure: 'Link (old)' }],
  },
];
const catalog = {
  ...smallCatalog(entries, { languages: ['en', 'zh'] }),
  guides: [{ name: 'start', title: { en: 'Start' }, body: { en: 'Begin here.' } }],
  stacks: [{ name: 'all', title: { en: 'All' }, language: 'hcl', code: 'size = 2' }],
};
const view = viewOf(catalog);

describe('Markdown for assistants', () => {
  it('gives an entry with every field by its full path', () => {
    const { path, content } = entryMarkdownFile(view, entries[0], 'en', fieldTree(view, entries[0]));
    expect(path).toBe('en/small/elements/small_disk.md');
    expect(content.replace(/~\w+\.md/, '.md')).toBe(`# small_disk

element · Storage · Small

A disk.

Some outputs may be missing.

## Fields

- \`size\` (integer, required): In GB.

  - a list

  Limits: at least 1
- \`parent\` (object): **Deprecated** Use instead: \`size\`
- \`parent.next\` (object): It repeats the fields of [Link (old)](../structures/Link-old.md)

## Outputs

- \`id\` (type unknown)

## Samples

### Smallest

\`\`\`hcl
size = 1
\`\`\`
`);
  });

  it("links each file of a language from that language's llms.txt", () => {
    const files = llmsFiles([catalog], { title: 'Site' }, '').map(made);
    for (const [language, index] of [
      ['en', 'llms.txt'],
      ['zh', 'zh/llms.txt'],
    ]) {
      const linked = [];
      visit(parse(files.find(({ path }) => path === index).content), 'link', ({ url }) => {
        linked.push(posix.join(posix.dirname(index), decodeURI(url)));
      });
      const written = [
        ...files,
        ...entries.map((entry) => entryMarkdownFile(view, entry, language, fieldTree(view, entry))),
      ]
        .map(({ path }) => path)
        .filter((path) => path.startsWith(`${language}/small/`));
      expect(written).toHaveLength(4);
      expect(linked.sort()).toEqual(written.sort());
    }
    expect(files[0].content).toMatch(/^# Site\n\n> Small\n\n## Small: Guides\n/);
  });

  it('keeps names and code as they are, whatever they hold', () => {
    const text = fc.string({ unit: fc.constantFrom(...'a1_*`[]()<>&;!\\|~#'), minLength: 1 });
    const property = fc.property(text, (name) => {
      expect(parse(`a ${plainText(name)}`).children[0].children).toMatchObject([
        { type: 'text', value: `a ${name}` },
      ]);
      expect(textOf(parse(`a ${inlineCode(name)}`))).toBe(`a ${name}`);
      expect(parse(codeBlock(`${name}\n\`\`\``, name)).children).toMatchObject([
        { value: `${name}\n\`\`\`` },
      ]);
    });
    fc.assert(property, { seed: 3, numRuns: 300 });
  });
});
