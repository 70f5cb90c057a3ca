import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readCatalogFolder } from '../../scripts/import/folder/read-folder.ts';
import { viewOf } from '../../src/catalog/view.ts';
import { projectRoot, stackdex } from '../support/cli.ts';
import { corpusPath, hasShared, sharedPath } from '../support/corpus.ts';
import { temporaryFolder } from '../support/folders.ts';

const { catalog } = readCatalogFolder(join(projectRoot, 'content/rfs'), () => []);
const view = viewOf(catalog);
const fieldsOf = ({ fields = [], responses = [] }) => [...fields, ...responses.flatMap(fieldsOf)];

function textsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return 'en' in value || 'zh' in value ? [value] : Object.values(value).flatMap(textsIn);
}

const found = (text, pattern) => [...text.matchAll(pattern)].map(([, match]) => match);

test('every entry, field and response is described', () => {
  expect(view.names('operation')).toHaveLength(75);
  for (const entry of catalog.entries) {
    const bare = [...fieldsOf(entry), ...(entry.responses ?? [])].filter(({ description }) => !description);
    expect([entry.name, Boolean(entry.summary), bare]).toEqual([entry.name, true, []]);
  }
});

test('every text is in English and in Chinese', () => {
  const isTranslated = ({ en, zh }) =>
    en && zh && (/\p{Script=Han}/u.test(zh) || /^(?:[\w ]+ID。|HTTP API)$/.test(zh));
  expect(textsIn(catalog).filter((text) => !isTranslated(text))).toEqual([]);
});

test.each(catalog.guides)('both languages of $name have the same outline, names and links', ({ body }) => {
  const outline = (text) => ({
    blocks: found(text, /^(#+ |```\w+|\||- )/gm),
    names: found(text.replace(/^```[\s\S]*?^```/gm, ''), /`([^`]+)`/g).sort(),
    links: found(text, /\]\(([^)]+)\)/g).sort(),
  });
  expect(outline(body.zh)).toEqual(outline(body.en));
});

test('every guide and operation that a text names exists', () => {
  const all = textsIn(catalog).flatMap(Object.values).join('\n');
  const guides = catalog.guides.map(({ name }) => name);
  expect(guides).toEqual(expect.arrayContaining(found(all, /\(guide:([^)]+)\)/g)));
  expect(catalog.entries.map(({ name }) => name)).toEqual(
    expect.arrayContaining(found(all, /`((?:[A-Z][a-z]+){2,})`/g)),
  );
});

test('every structure is used', () => {
  const used = new Set(catalog.entries.flatMap(fieldsOf).map(({ structure }) => structure));
  expect(view.names('structure').filter((name) => !used.has(name))).toEqual([]);
});

describe.skipIf(!hasShared)('against the OpenAPI description', () => {
  test('every operation and field agrees', () => {
    const api = JSON.parse(readFileSync(sharedPath('aos-facts/rfs-api.openapi.json'), 'utf8'));
    const resolve = (schema) => (schema.$ref ? api.components.schemas[schema.$ref.split('/').pop()] : schema);
    const body = (message) => resolve(message?.content?.['application/json']?.schema ?? {});

    const stated = (place, name, required, schema) => {
      const item = resolve(schema.items ?? schema);
      const type = schema.items ? `list(${item.type})` : (item.type ?? 'any');
      return [`${place} ${name}`, [type, Boolean(required), item.enum, properties(item, '')]];
    };
    const properties = (schema, place) =>
      Object.fromEntries(
        Object.entries(schema.properties ?? {}).map(([name, property]) =>
          stated(place, name, schema.required?.includes(name), property),
        ),
      );
    const shipped = (fields = []) =>
      Object.fromEntries(
        fields.map((field) => [
          `${field.in ?? ''} ${field.name}`,
          [
            field.type,
            Boolean(field.required),
            field.constraints?.values,
            shipped(view.get('structure', field.structure)?.fields),
          ],
        ]),
      );

    const operations = Object.entries(api.paths).flatMap(([path, item]) =>
      Object.entries(item).map(([method, operation]) => ({ ...operation, path, method })),
    );
    expect([...view.names('operation')].sort()).toEqual(
      operations.map(({ operationId }) => operationId).sort(),
    );
    for (const { operationId, method, path, tags, parameters, requestBody, responses } of operations) {
      const entry = view.get('operation', operationId);
      expect([entry.service, entry.http]).toEqual([tags[0], { method: method.toUpperCase(), path }]);
      expect(shipped(entry.fields), operationId).toEqual({
        ...Object.fromEntries(parameters.map((p) => stated(p.in, p.name, p.required, p.schema))),
        ...properties(body(requestBody), 'body'),
      });
      expect(entry.responses.map(({ status }) => status)).toEqual(Object.keys(responses));
      for (const { status, description, fields } of entry.responses) {
        const [sameAs] = found(description.en, /The body is as for (\d+)/g);
        const headers = Object.entries(responses[status].headers ?? {});
        expect(
          shipped(sameAs ? entry.responses.find((other) => other.status === sameAs).fields : fields),
          `${operationId} ${status}`,
        ).toEqual({
          ...properties(body(responses[status]), ''),
          ...Object.fromEntries(
            headers.map(([name, header]) => stated('header', name, header.required, header.schema)),
          ),
        });
      }
    }
  });
});

test.skipIf(!hasShared)(
  "the guides' templates pass the provider's schema and the rules of RFS",
  () => {
    const templates = catalog.guides.flatMap(({ body }) => found(body.en + body.zh, /^```hcl\n([^`]+)```/gm));
    const folders = templates.map((template) => temporaryFolder({ 'main.tf': template }));
    const catalogs = ['--catalog', corpusPath('huaweicloud/schema.json')];
    const { stdout } = stackdex(['validate', '--rfs', '--format', 'json', ...catalogs, ...folders]);
    expect([templates.length, JSON.parse(stdout).findings]).toEqual([16, []]);
  },
  60_000,
);
