import { describe, expect, it } from 'vitest';
import { body, computed, importFiles, listBlock, optional, required, schemaJson, sdkId } from './support.ts';

const importSchema = (...args) => importFiles({ 'schema.json': schemaJson(...args) });
const names = (fields) => fields.map(({ name }) => name);

describe('a schema alone', () => {
  it('parts what can be set from what can only be read', async () => {
    const { entry, field, catalog } = await importSchema(
      {
        acme_box: body(
          { id: sdkId, name: required(), zone: optional('string', { computed: true }), state: computed() },
          { lid: listBlock({ colour: optional(), serial: computed() }) },
        ),
      },
      { dataSources: { acme_box: body({ id: sdkId }) } },
    );
    expect(names(entry('acme_box').fields)).toEqual(['name', 'zone', 'lid']);
    expect(entry('acme_box').outputs).toEqual([
      { name: 'id', type: 'string' },
      { name: 'state', type: 'string' },
    ]);
    expect(field('acme_box', 'zone')).toEqual({
      name: 'zone',
      type: 'string',
      required: false,
      computed: true,
    });
    expect(field('acme_box', 'lid.serial').readOnly).toBe(true);
    expect(names(entry('acme_box', 'data-source').fields)).toEqual(['id']);
    expect(catalog.info).toMatchObject({ id: 'acme', dialect: 'terraform', providerSource: 'example/acme' });
  });

  it('tells blocks, nested attributes and plain objects apart', async () => {
    const { field } = await importSchema({
      acme_box: body(
        {
          plain: optional(['set', ['object', { sizes: ['map', ['list', 'number']], on: 'bool' }]]),
          nested: {
            optional: true,
            nested_type: { nesting_mode: 'map', attributes: { key: required('dynamic') } },
          },
        },
        {
          one: { nesting_mode: 'single', block: {} },
          some: { ...listBlock(), min_items: 1, max_items: 3 },
        },
      ),
    });
    const of = (path) => field('acme_box', path);
    expect(of('plain').type).toBe('set(object)');
    expect(of('plain')).not.toHaveProperty('block');
    expect(of('plain.sizes').type).toBe('map(list(number))');
    expect(of('nested')).toMatchObject({ type: 'map(object)', block: false });
    expect(of('nested.key')).toMatchObject({ type: 'any', required: true });
    expect(of('one')).toMatchObject({ type: 'object', block: true, required: false });
    expect(of('some')).toMatchObject({ required: true, constraints: { minItems: 1, maxItems: 3 } });
  });

  it('reads settings, ephemeral resources and functions', async () => {
    const { entry } = await importSchema(
      {},
      {
        provider: { block: body({ token: optional('string', { sensitive: true }) }) },
        ephemeral_resource_schemas: { acme_key: { block: { description: 'A key. It expires.' } } },
        functions: {
          glue: {
            return_type: 'string',
            parameters: [{ name: 'separator', type: 'string' }],
            variadic_parameter: { name: 'parts', type: 'number' },
          },
        },
      },
    );
    expect(entry('acme', 'provider').fields[0].sensitive).toBe(true);
    expect(entry('acme_key', 'ephemeral')).toMatchObject({
      summary: { en: 'A key.' },
      description: { en: 'It expires.' },
    });
    expect(entry('glue', 'function')).toMatchObject({
      fields: [
        { name: 'separator', required: true },
        { name: 'parts', required: false },
      ],
      outputs: [{ name: 'result', type: 'string' }],
    });
  });

  it('gives each provider a catalog, even two of one name', async () => {
    const providers = { 'host/a/acme': {}, 'host/b/acme': {}, 'host/a/other': {} };
    const { catalogs } = await importFiles({
      'all.json': JSON.stringify({ format_version: '1.0', provider_schemas: providers }),
    });
    expect(catalogs.map(({ info }) => info.id)).toEqual(['a-acme', 'b-acme', 'other']);
  });

  it('keeps a field named __proto__', async () => {
    const { field } = await importSchema({ acme_box: body({ ['__proto__']: required() }) });
    expect(field('acme_box', '__proto__').required).toBe(true);
  });
});

describe('a broken schema', () => {
  it('has the faults of every type reported at once, by path', async () => {
    const error = await importSchema({
      acme_box: body({}, { lid: listBlock({ size: optional('huge') }) }),
      acme_bag: body({ size: { type: 'string', required: 'yes' } }),
    }).catch((caught) => caught);
    expect(error.problems.map(({ path }) => path)).toEqual(['acme_box.lid.size', 'acme_bag.size.required']);
    expect(error.message).toContain('not "huge"');
  });

  it('is refused when it is cut off, holds no provider, or nests without end', async () => {
    const whole = JSON.stringify(JSON.parse(schemaJson({ acme_box: body() })), null, 1);
    await expect(importFiles({ 'schema.json': whole.slice(0, -9) })).rejects.toThrow('not valid JSON');
    await expect(
      importFiles({ 'schema.json': `[command] terraform\n${whole}`, 'a.txt': '' }),
    ).rejects.toThrow('not valid JSON');
    await expect(importFiles({ 'schema.json': '{"format_version":"1.0"}' })).rejects.toThrow(
      'holds no provider',
    );
    const deep = `${'["list",'.repeat(50_000)}"string"${']'.repeat(50_000)}`;
    const schema = schemaJson({ acme_box: body({ size: optional('DEEP') }) }).replace('"DEEP"', deep);
    await expect(importFiles({ 'schema.json': schema })).rejects.toThrow('limit of 64 levels');
  });
});
