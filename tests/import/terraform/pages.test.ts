import { describe, expect, it } from 'vitest';
import {
  body,
  importFiles,
  importPage,
  listBlock,
  md,
  optional,
  required,
  schemaJson,
  sdkId,
} from './support.ts';

const FENCE = '```';

describe('what a page adds', () => {
  it('reads facts that the schema lacks', async () => {
    const { field } = await importPage(
      md`## Argument Reference

* 'zone' - (Optional, String, ForceNew) The zone.
* 'size' - (Optional, Int, NonUpdatable) The size. Defaults to '4'.
* 'tier' - (Required) Possible values are 'Basic' and 'Gold'. Defaults to 'Basic'. Changing this forces a new
  resource to be created.
* 'old' - (Optional, **Deprecated**) Unused.
* 'key' - (Required if 'tier' is Gold, Forces new resource) The key.

~> **Note:** The 'key' is stored in state.

## Timeouts

* 'create' - (Defaults to 2 hours) Used when creating.
* 'update' - (Default '10m')
* 'delete' - Default is 1 hour and 30 minutes.`,
      body(
        { zone: optional(), size: optional('number'), tier: required(), old: optional(), key: optional() },
        { timeouts: listBlock({ create: optional(), update: optional(), delete: optional() }) },
      ),
    );
    expect(field('zone')).toMatchObject({ replacesOnChange: true, description: { en: 'The zone.' } });
    expect(field('size')).toMatchObject({ immutable: true, default: 4 });
    expect(field('tier')).toMatchObject({ replacesOnChange: true, advisory: { values: ['Basic', 'Gold'] } });
    expect(field('tier')).not.toHaveProperty('default');
    expect(field('old').deprecated).toEqual({});
    expect(field('key')).toMatchObject({
      replacesOnChange: true,
      description: {
        en: '(Required if `tier` is Gold) The key.\n\n> **Note:** The `key` is stored in state.',
      },
    });
    expect(['create', 'update', 'delete'].map((name) => field(`timeouts.${name}`).default)).toEqual([
      '2h',
      '10m',
      undefined,
    ]);
  });

  it('reads the summary, samples and notes', async () => {
    const { entry } = await importPage(
      `Makes a box, e.g. A4 size. It is empty.

-> Boxes cost money.

<div class = "oics-button">
  <a href="https://example.com">Open</a>
</div>
## Example Usage - Small

For letters.

${FENCE}terraform
one
${FENCE}

### With a script

${FENCE}python
two
${FENCE}

## A large one

${FENCE}HCL
three
${FENCE}

## Import

Use its name.

${FENCE}hcl
four
${FENCE}

${FENCE}sh
five
${FENCE}`,
      body(),
    );
    expect(entry.summary.en).toBe('Makes a box, e.g. A4 size.');
    expect(entry.description.en).toBe('It is empty.\n\n> Boxes cost money.');
    expect(entry.samples.map(({ title, language, code }) => [title.en, language, code])).toEqual([
      ['Small', 'hcl', 'one'],
      ['With a script', 'python', 'two'],
      ['A large one', 'hcl', 'three'],
      ['Import', 'hcl', 'four'],
    ]);
    expect(entry.samples[0]).toMatchObject({ description: { en: 'For letters.' }, imported: true });
    expect(entry.notes).toEqual([{ title: { en: 'Import' }, body: { en: expect.stringContaining('five') } }]);
  });

  it('keeps only links that lead somewhere, and leaves code alone', async () => {
    const { entry, catalog } = await importFiles({
      'schema.json': schemaJson(
        { acme_box: body(), acme_bag: body() },
        { dataSources: { acme_bag: body() } },
      ),
      'docs/guides/start.md': '---\npage_title: "Start"\n---\nSee [it](../resources/box.md).\n',
      'docs/resources/box.md': md`# acme_box

Box.

[a](bag.html) [b](/docs/providers/acme/d/bag.html#x) [c](../guides/start) [d](#below) [e](gone.md) [f][1]
[g](https://registry.terraform.io/providers/example/acme/latest/docs/resources/bag) [h](javascript:alert(1)) 'x[0](y)'

[1]: https://example.com/f

## Example Usage`,
    });
    expect(entry('acme_box').description.en).toBe(
      '[a](entry:element/acme_bag) [b](entry:data-source/acme_bag) [c](guide:start) d e [f](https://example.com/f)\n' +
        '[g](entry:element/acme_bag) h `x[0](y)`',
    );
    expect(catalog.guides).toEqual([
      {
        name: 'start',
        title: { en: 'Start' },
        body: { en: 'See [it](entry:element/acme_box).' },
        imported: true,
      },
    ]);
  });

  it('tells a deprecated resource from one with a deprecated argument', async () => {
    const { entry } = await importFiles({
      'schema.json': schemaJson({ acme_box: body(), acme_bag: body() }),
      'docs/resources/box.md':
        '# acme_box\n\n!> This resource is deprecated. Use `acme_bag`.\n\n## Example Usage',
      'docs/resources/bag.md': '# acme_bag\n\n~> The `old_size` argument is deprecated.\n\n## Example Usage',
    });
    expect(entry('acme_box').deprecated.use).toEqual(['acme_bag']);
    expect(entry('acme_bag').deprecated).toBeUndefined();
  });

  it("makes a data source's id an argument only where its page does", async () => {
    const { entry } = await importFiles({
      'schema.json': schemaJson(
        {},
        { dataSources: { acme_box: body({ id: sdkId }), acme_bag: body({ id: sdkId }) } },
      ),
      'docs/data-sources/box.md': '## Argument Reference\n\n* `id` - (Optional) The one to find.',
      'docs/data-sources/bag.md': '# acme_bag\n\n## Attribute Reference\n\n* `id` - Its id.',
    });
    expect(entry('acme_box', 'data-source')).toMatchObject({ fields: [{ name: 'id' }], outputs: [] });
    expect(entry('acme_bag', 'data-source')).toMatchObject({ fields: [], outputs: [{ name: 'id' }] });
  });
});

describe('pages with no schema', () => {
  it('give a partial entry, nested as the page nests it', async () => {
    const { entry, field, catalog } = await importPage(md`## Argument Reference

* 'name' - (Required, String) The name.
* 'rule' - (Optional, List) A 'rule' block as defined below.

---

A 'rule' block supports the following:

* 'port' - (Optional, Int) The port.
* 'rule' - (Optional) Rules can hold rules.

## Attributes Reference

* 'state' - The state.`);
    expect(catalog.info.id).toBe('acme');
    expect(entry.coverage).toMatchObject({ fields: 'partial', outputs: 'partial' });
    expect(field('name')).toMatchObject({ type: 'string', required: true });
    expect(field('rule').type).toBe('list(object)');
    expect(field('rule.port').type).toBe('number');
    expect(field('rule.rule').fields).toBeUndefined();
    expect(entry.outputs).toEqual([{ name: 'state', description: { en: 'The state.' } }]);
  });

  it('stop unfolding blocks that double at each level', async () => {
    const pair = (level) => `* \`a\` - [x](#l${level})\n* \`b\` - [x](#l${level})`;
    const levels = Array.from({ length: 40 }, (_, level) => `### l${level}\n\n${pair(level + 1)}`);
    const { field } = await importPage(['## Argument Reference', pair(0), ...levels].join('\n\n'));
    expect(field(`${'a.'.repeat(10)}b`)).toBeDefined();
    expect(field(`${'a.'.repeat(20)}b`)).toBeUndefined();
  });
});
