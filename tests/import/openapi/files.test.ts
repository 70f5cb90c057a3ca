import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sourceAt } from '../../../scripts/import/locate-sources.ts';
import { openApiImporter } from '../../../scripts/import/openapi/importer.ts';
import { hasShared, sharedPath } from '../../support/corpus.ts';
import { temporaryFolder } from '../../support/folders.ts';
import { importFiles, importPaths, names } from '../definitions/imported.ts';
import { description, importSchemas, ref, text } from './describe.ts';

const read = (files, ...parts) => importFiles(openApiImporter, files, ...parts);

const SHOP = `openapi: 3.0
info:
  title: Shop
  version: 1.10
  description: Sells pets. Since 1990.
  contact: {name: The shop's team}
  license: {name: MIT}
servers: [{url: 'https://shop.example'}]
paths:
  /pets: {$ref: paths/pets.yaml}
components:
  schemas:
    Animal: {$ref: 'the%20models/pet.yaml'}
`;
const SPLIT = {
  'shop.yaml': SHOP,
  'paths/pets.yaml': `post:
  operationId: addPet
  requestBody: {content: {application/json: {schema: {$ref: '../the models/pet.yaml'}}}}
`,
  'the models/pet.yaml': `properties:
  api: {type: string, default: 1.10, enum: [1.10, 2]}
  owner: {$ref: 'people.json#/a~1b/Owner'}
`,
  'the models/people.json': '{"a/b": {"Owner": {"properties": {"pet": {"$ref": "pet.yaml"}}}}}',
};

test('follows $ref through neighbouring files, and reads the credit', async () => {
  const { entries, field, info, guides, report } = await read(SPLIT, 'shop.yaml');
  expect(names(entries)).toEqual(['addPet', 'Animal', 'Owner']);
  expect(field('addPet', 'owner.pet').structure).toBe('Animal');
  expect(field('Animal', 'api')).toMatchObject({ default: '1.10', constraints: { values: ['1.10', '2'] } });
  expect(report.read).toHaveLength(4);
  expect(info).toMatchObject({
    id: 'shop',
    dialect: 'http',
    version: '1.10',
    licence: 'MIT',
    credit: { en: "From the OpenAPI description of Shop, by The shop's team." },
  });
  expect(guides[0].body.en).toContain('- `https://shop.example`');
});

test('UTF-16 with CRLF gives the same entries', async () => {
  const saved = Buffer.from(`\ufeff${SHOP.replaceAll('\n', '\r\n')}`, 'utf16le');
  expect((await read({ ...SPLIT, 'shop.yaml': saved })).entries).toEqual((await read(SPLIT)).entries);
});

test.each([
  ['https://schemas.example/secret.json', 'remote files are never fetched'],
  ['../secret.json', "it lies outside the source's folder"],
  ['%2E%2E/secret.json', "it lies outside the source's folder"],
  ['link.json', "it lies outside the source's folder"],
  ['gone.json', 'there is no such file'],
  ['#/components/schemas/Gone', 'there is nothing at that path'],
])('does not follow %s, and marks the entry partial', async ($ref, reason) => {
  const folder = temporaryFolder({
    'secret.json': '{"description": "a secret"}',
    'api/api.json': description({ components: { schemas: { Box: { properties: { a: { $ref } } } } } }),
  });
  symlinkSync(join(folder, 'secret.json'), join(folder, 'api/link.json'));
  const { entry, skipped } = await importPaths(openApiImporter, join(folder, 'api/api.json'));
  expect(skipped).toEqual([`"${$ref}" was not followed: ${reason}.`]);
  expect(entry('Box').fields).toEqual([{ name: 'a', required: false }]);
  expect(entry('Box').coverage).toMatchObject({
    fields: 'partial',
    note: { en: expect.stringContaining($ref) },
  });
});

test('descriptions in one folder share a catalog, and a second copy is skipped', async () => {
  const api = (path, key) =>
    description({
      paths: { [path]: { get: {} } },
      components: { schemas: { Item: { properties: { [key]: text } } } },
    });
  const { entries, skipped } = await read({
    'a.json': api('/a', 'x'),
    'a.yaml': api('/a', 'x'),
    'b.json': api('/b', 'y'),
  });
  expect(names(entries)).toEqual(['GET /a', 'GET /b', 'Item', 'Item-2']);
  expect(skipped).toEqual([expect.stringMatching(/^It says the same as .*a\.json\.$/)]);
});

test('a Chinese description gives a Chinese catalog', async () => {
  const { info, entries } = await read({
    'a.json': description({ paths: { '/a': { get: { summary: '查询宠物' } } } }),
  });
  expect(info.languages).toEqual(['zh']);
  expect(entries[0].summary).toEqual({ zh: '查询宠物' });
});

test.each([
  ['a.json', JSON.stringify({ components: { padding: ' '.repeat(50_000) }, openapi: '3.0.0' }), true],
  ['a.yml', '# Old\nswagger: "2.0"', true],
  ['package.json', '{"dependencies": {"swagger": "2.0.1"}}', false],
  ['a.txt', 'openapi: 3.0.0', false],
])('recognises %s or not', (file, content, expected) => {
  expect(openApiImporter.recognizes(sourceAt(temporaryFolder({ [file]: content })))).toBe(expected);
});

test.each([
  ['swagger: "2.0"', /a\.yaml:1: swagger: This is Swagger 2.*\n.*Convert it/],
  ['openapi: 4.0.0', /Expected version 3.0 or 3.1, found "4.0.0"/],
  ['openapi: 3.0.0', /no operation and no schema/],
  ["openapi: 3.0.0\npaths:\n  /a: {$ref: '#/paths/~1a'}", /a\.yaml:3: .*circle/],
])('refuses %j', async (content, message) => {
  await expect(read({ 'a.yaml': content })).rejects.toThrow(message);
});

const levels = (length, schemaOf) =>
  Object.fromEntries(Array.from({ length }, (_, level) => [`L${level}`, schemaOf(ref(`L${level + 1}`))]));

test('refuses endless inheritance, but not a long chain of links', async () => {
  await expect(importSchemas(levels(5000, (next) => ({ allOf: [next] })))).rejects.toThrow(
    'limit of 100 levels',
  );
  expect((await importSchemas(levels(500, (next) => ({ properties: { next } })))).entries).toHaveLength(500);
});

describe.skipIf(!hasShared)('the RFS description', () => {
  test('gives every operation and schema', async () => {
    const { view, field, skipped } = await importPaths(
      openApiImporter,
      sharedPath('aos-facts/rfs-api.openapi.json'),
    );
    expect([view.names('operation').length, view.names('structure').length, skipped]).toEqual([75, 111, []]);
    expect(field('CreateStack', 'vars_structure.encryption.kms.cipher_text').required).toBe(true);
  });
});
