import { expect, test } from 'vitest';
import { names } from '../definitions/imported.ts';
import { importApi, json, ref, text } from './describe.ts';

const Pet = {
  required: ['id', 'name'],
  properties: { id: { ...text, readOnly: true }, name: text, pin: { ...text, writeOnly: true } },
};

const importOperation = async (post, components = {}) =>
  (
    await importApi({
      paths: { '/pets': { post: { operationId: 'op', ...post } } },
      components: { schemas: { Pet }, ...components },
    })
  ).entry('op');

test("an operation's parameters replace its path's", async () => {
  const { entry } = await importApi({
    paths: {
      '/pets/{id}': {
        parameters: [
          { name: 'id', in: 'Path', schema: text },
          { name: 'X-Trace', in: 'header', schema: text },
        ],
        get: {
          operationId: 'getPet',
          tags: ['Pets', 'Other'],
          description: 'Finds a pet. It may be slow.',
          deprecated: true,
          parameters: [
            { $ref: '#/components/parameters/Trace', description: 'Its own words.' },
            { name: 'id', in: 'query', deprecated: true, ...json({ type: 'integer' }) },
          ],
        },
      },
    },
    components: { parameters: { Trace: { name: 'x-trace', in: 'header', required: true, schema: text } } },
  });
  expect(entry('getPet')).toEqual({
    name: 'getPet',
    kind: 'operation',
    service: 'Pets',
    summary: { en: 'Finds a pet.' },
    description: { en: 'It may be slow.' },
    deprecated: {},
    http: { method: 'GET', path: '/pets/{id}' },
    fields: [
      { name: 'id', type: 'string', in: 'path', required: true },
      {
        name: 'x-trace',
        type: 'string',
        in: 'header',
        required: true,
        description: { en: 'Its own words.' },
      },
      { name: 'id', type: 'integer', in: 'query', required: false, deprecated: {} },
    ],
  });
});

test('a request has no read-only property, and a response no write-only one', async () => {
  const { fields, responses, relationships } = await importOperation({
    requestBody: json(ref('Pet')),
    responses: { 201: { ...json(ref('Pet')), headers: { Location: { schema: text } } }, 'x-note': {} },
  });
  expect(fields).toMatchObject([
    { name: 'name', in: 'body', required: true },
    { name: 'pin', in: 'body', required: false },
  ]);
  expect(responses).toMatchObject([
    {
      status: '201',
      fields: [{ name: 'id', required: true }, { name: 'name' }, { name: 'Location', in: 'header' }],
    },
  ]);
  expect(relationships).toEqual([
    { kind: 'Accepts', target: 'Pet' },
    { kind: 'Returns', target: 'Pet' },
  ]);
});

test('a body that is no object keeps its type', async () => {
  const pets = json({ type: 'array', items: ref('Pet') });
  const { fields, responses } = await importOperation({
    requestBody: { required: true, ...pets },
    responses: { 200: pets, 202: { content: { 'text/plain': { schema: text } } }, 204: {} },
  });
  expect(fields).toEqual([
    { name: 'body', in: 'body', type: 'list(object)', structure: 'Pet', required: true },
  ]);
  expect(responses.map(({ type }) => type)).toEqual(['list(object)', 'string', undefined]);
  expect(names(responses[0].fields)).toEqual(['id', 'name']);
});

test('JSON is preferred among media types, and the others are named', async () => {
  const content = { 'text/csv': { schema: text }, ...json(ref('Pet')).content };
  const operation = await importOperation({ requestBody: { required: true, content } });
  expect(names(operation.fields)).toEqual(['name', 'pin']);
  expect(operation.description.en).toBe('The body is sent as `text/csv` or `application/json`.');
});

test('examples become imported samples', async () => {
  const examples = {
    a: { summary: 'A cat', value: { name: 'Tom' } },
    b: { $ref: '#/components/examples/Dog' },
  };
  const { samples } = await importOperation(
    {
      'x-codeSamples': [{ lang: 'cURL', source: 'curl /pets' }],
      requestBody: json(ref('Pet'), { examples }),
      responses: { 200: { content: { 'application/xml': { example: '<pet/>' } } } },
    },
    { examples: { Dog: { value: [] } } },
  );
  expect(samples).toEqual([
    { title: { en: 'cURL' }, language: 'sh', code: 'curl /pets', imported: true },
    { title: { en: 'Request body: A cat' }, language: 'json', code: '{\n  "name": "Tom"\n}', imported: true },
    { title: { en: 'Request body: `b`' }, language: 'json', code: '[]', imported: true },
    { title: { en: 'Response 200' }, language: 'xml', code: '<pet/>', imported: true },
  ]);
});

test('no operation is lost to a missing or repeated id', async () => {
  const { entries, report } = await importApi({
    paths: { '/a': { get: {}, put: { operationId: 'save' } }, '/b': { put: { operationId: 'save' } } },
    webhooks: { sold: { post: {} } },
  });
  expect(names(entries)).toEqual(['GET /a', 'save', 'save (PUT /b)', 'POST sold']);
  expect(report.disagreements).toMatchObject([{ path: 'paths./b.put' }]);
});

test('a malformed parameter is reported, and makes the operation partial', async () => {
  const { entry, report } = await importApi({
    paths: { '/a': { get: { parameters: [{ name: 'q', in: 'body' }] } } },
  });
  expect(report.skipped).toMatchObject([{ path: 'paths./a.get.parameters[0]' }]);
  expect(entry('GET /a').coverage.fields).toBe('partial');
});
