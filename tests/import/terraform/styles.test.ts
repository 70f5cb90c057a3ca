import { describe, expect, it } from 'vitest';
import { body, importFiles, importPage, md, optional, required, schemaJson } from './support.ts';

describe('a page that gives no types', () => {
  it('still gives defaults, and allowed words', async () => {
    const { field } = await importPage(md`## Argument Reference

* 'wood' - (Optional) Possible values are 'oak' and 'ash'. Defaults to 'oak'.
* 'sides' - (Optional) Possible values are '4' and '6'. Defaults to '4'.
* 'open' - (Optional) Defaults to 'false'.`);
    expect(['wood', 'sides', 'open'].map((name) => [field(name).default, field(name).advisory])).toEqual([
      ['oak', { values: ['oak', 'ash'] }],
      [4, undefined],
      [false, undefined],
    ]);
  });

  it("takes a function's parameters as required unless variadic, and a lone call as no module", async () => {
    const { entry } = await importFiles({
      'docs/functions/pack.md': md`# Function: pack

## Example Usage

~~~terraform
# gives 1
provider::acme::pack(1)
~~~

## Arguments

1. 'box' (String) The box.
1. 'things' (Variadic, String) What goes in.`,
    });
    expect(entry('pack', 'function').fields.map((field) => field.required)).toEqual([true, false]);
    expect(entry('pack', 'function').samples[0].language).toBe('text');
  });
});

describe('bullets', () => {
  it('may name several fields at once', async () => {
    const { entry } = await importPage(md`## Argument Reference

* 'width', 'height' and 'depth' - (Optional) Size.
* 'owner/owners' - (Optional) Whose. See below.`);
    expect(entry.fields.map(({ name, description }) => `${name} ${description.en}`)).toEqual([
      'width Size.',
      'height Size.',
      'depth Size.',
      'owner Whose.',
      'owners Whose.',
    ]);
  });

  it('may say "Output" or "Forces new resources"', async () => {
    const { entry } = await importPage(md`## Argument Reference

* 'name' - (Required, Forces new resources) Name.
* 'age' -
  (Output)
  Age.`);
    expect(entry.fields).toMatchObject([{ name: 'name', replacesOnChange: true }]);
    expect(entry.outputs).toEqual([{ name: 'age', description: { en: 'Age.' } }]);
  });

  it('do not take a note from under the next subheading', async () => {
    const { entry, text } = await importPage(md`## Schema

### Required

- 'name' (String) Name.

### Optional

> **NOTE**: Some need a newer release.

- 'label' (String) Label.`);
    expect(text('name')).toBe('Name.');
    expect(entry.notes[0].body.en).toContain('newer release');
  });
});

describe('a page that covers several types', () => {
  const page = md`# Access to a box

## acme_box_access_key

~~~hcl
resource "acme_box_access_key" "a" {}
resource "acme_box_access_code" "a" {}
~~~

## Argument Reference

* 'shape' - (Required) For keys.
* 'digits' - (Required) For codes.
* 'colour' - (Optional) For neither.`;

  it('gives those types, and none named for the file', async () => {
    const { catalog, field } = await importFiles({ 'docs/r/box_access.md': page });
    expect(catalog.entries.map(({ name }) => name)).toEqual(['acme_box_access_key', 'acme_box_access_code']);
    expect(field('acme_box_access_key', 'digits').required).toBeUndefined();
  });

  it('has only the bullets reported that fit none of them', async () => {
    const { report, field } = await importFiles({
      'docs/r/box_access.md': page,
      'schema.json': schemaJson({
        acme_box_access_key: body({ shape: required() }),
        acme_box_access_code: body({ digits: required() }),
      }),
    });
    expect(field('acme_box_access_key', 'shape').required).toBe(true);
    expect(report.skipped.map(({ path }) => path)).toEqual(['colour']);
    expect(report.counts).toMatchObject({ 'field bullets': 3, 'field bullets placed': 2 });
  });
});

describe('a schema', () => {
  it('keeps the wildcards of plain text, and marks write-only arguments', async () => {
    const description = 'Like shelves/*/boxes/*, or `a*`.\n* **Mind** the case.';
    const { text, field } = await importPage(
      '',
      body({
        path: optional('string', { description, description_kind: 'plain' }),
        pin: optional('string', { write_only: true }),
      }),
    );
    expect(text('path')).toBe('Like shelves/\\*/boxes/\\*, or `a*`.\n* **Mind** the case.');
    expect(field('pin').rule.en).toMatch(/^Write-only/);
  });
});
