import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { describe, expect, test } from 'vitest';
import * as forms from './page-forms.ts';
import { importFiles, kiln, kilnInEnglish, lightKiln, SAMPLE, shelf } from './pages.ts';

const entriesOf = async (file: string, content: string | Uint8Array) =>
  (await importFiles({ [file]: content })).entries;
const withoutTexts = (value: unknown) =>
  JSON.parse(
    JSON.stringify(value, (key, inner) =>
      ['description', 'rule', 'samples'].includes(key) ? undefined : inner,
    ),
  );

describe('a saved page', () => {
  test('of an element gives every fact', async () => {
    const { catalogs, entry } = await importFiles({ 'kiln.html': forms.html(kiln) });
    expect(catalogs[0]?.info).toMatchObject({ id: 'aos', dialect: 'aos', languages: ['zh'] });
    expect(withoutTexts(entry('ECS.Kiln'))).toEqual({
      name: 'ECS.Kiln',
      kind: 'element',
      service: 'ECS',
      summary: { zh: 'ECS.Kiln用于创建一座窑。' },
      fields: [
        {
          name: 'name',
          type: 'string',
          required: true,
          default: '',
          constraints: { pattern: '(^$)|(^[a-z]([-a-z0-9]*[a-z0-9])?$)', maxLength: 24 },
        },
        { name: 'heat', type: 'integer', required: false, default: 3, constraints: { min: 1, max: 9 } },
        { name: 'fuel', type: 'string', required: false, advisory: { values: ['GAS', 'WOOD'] } },
        {
          name: 'shelves',
          type: 'list(object)',
          structure: 'ECS.Shelf',
          required: false,
          default: [{ level: 1, glazed: false }],
        },
        {
          name: 'vpcId',
          type: 'string',
          typeName: 'HuaweiCloud.VPC.VPC.Id',
          references: 'VPC.VPC',
          required: true,
          advisory: { format: 'uuid', maxLength: 64 },
        },
        { name: 'hw:key', type: 'string', typeName: 'password', sensitive: true, required: false },
      ],
      outputs: [
        { name: 'refID', type: 'string' },
        { name: 'ipList', type: 'list(any)' },
      ],
      relationships: [
        { kind: 'ContainedIn', target: 'VPC.VPC' },
        { kind: 'ConnectsTo', target: 'VPC.EIP' },
        { kind: 'Contains', target: 'CCE.Job' },
      ],
    });
    expect(entry('ECS.Kiln')?.samples).toEqual([{ language: 'yaml', code: `${SAMPLE}\n`, imported: true }]);
    expect(entry('ECS.Shelf')?.coverage).toEqual({ fields: 'none' });
  });

  test('of a structure gives every fact', async () => {
    const { entry } = await importFiles({ 'shelf.html': forms.html(shelf) });
    expect(entry('ECS.Shelf')).toMatchObject({ kind: 'structure', unmarkedLists: true });
    expect(withoutTexts(entry('ECS.Shelf')?.fields)).toEqual([
      { name: 'level', type: 'integer', required: true, advisory: { min: 1, max: 40 } },
      { name: 'tray', type: 'object', structure: 'ECS.Tray', required: false },
      { name: 'glazed', type: 'boolean', required: false, default: false },
      { name: 'marks', type: 'list(string)', required: false },
    ]);
  });

  test('of an operation gives every fact', async () => {
    expect(withoutTexts(await entriesOf('light.html', forms.html(lightKiln)))).toEqual([
      {
        name: 'Lighting a Kiln',
        kind: 'operation',
        summary: { en: 'This API lights a kiln.' },
        http: { method: 'POST', path: '/v1/kilns/{kiln_id}/fire' },
        fields: [
          { name: 'kiln_id', in: 'path', type: 'string', required: true },
          {
            name: 'wait',
            in: 'query',
            type: 'integer',
            required: false,
            default: 5,
            advisory: { min: 0, max: 60 },
          },
          { name: 'X-Token', in: 'header', type: 'string', required: true },
          {
            name: 'stages',
            in: 'body',
            type: 'list(object)',
            typeName: 'Stage',
            required: true,
            fields: [
              { name: 'heat', type: 'integer', required: true, advisory: { min: 1, max: 9 } },
              { name: 'next', type: 'object', typeName: 'Stage', required: false },
            ],
          },
        ],
        responses: [
          { status: '202', fields: [{ name: 'job_id', type: 'string' }] },
          { status: '400', fields: [{ name: 'error_msg', type: 'string' }] },
        ],
      },
    ]);
  });
});

describe.each([
  ['element', kiln],
  ['English element', kilnInEnglish],
  ['structure', shelf],
  ['operation', lightKiln],
])('the %s page', (kind, page) => {
  const clean = () => entriesOf('page.html', forms.html(page));

  test.each([
    ['markdown', 'page.md', forms.markdown],
    ['pipes', 'page.md', forms.pipes],
    ['cellPerLine', 'page.txt', forms.cellPerLine],
    ['spacedCells', 'page.txt', forms.spacedCells],
    ['pipePerLine', 'page.txt', forms.pipePerLine],
    ['rowPerLine', 'page.txt', forms.rowPerLine],
    ['tabs', 'page.txt', forms.tabs],
  ] as const)('reads the same as %s', async (_, file, form) => {
    expect(await entriesOf(file, form(page))).toEqual(await clean());
  });

  // A flattened API page has nothing that tells its headings from words.
  if (kind !== 'operation')
    test('has the same facts when flattened to a line', async () => {
      expect(withoutTexts(await entriesOf('page.txt', forms.flattened(page)))).toEqual(
        withoutTexts(await clean()),
      );
    });

  const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');
  test.each([
    ['a byte order mark', 'page.md', `\ufeff${forms.pipes(page)}`],
    ['CRLF', 'page.txt', forms.cellPerLine(page).replaceAll('\n', '\r\n')],
    ['UTF-16', 'page.txt', utf16(forms.tabs(page))],
    ['big-endian UTF-16', 'page.html', utf16(forms.html(page)).swap16()],
    [
      'a declared GBK charset',
      'page.htm',
      createMultibyteEncoder('gb18030')(forms.html(page, '<meta charset="gbk">')),
    ],
    [
      'empty HTML rows',
      'page.html',
      forms.html(page).replaceAll('<tr>', '<tr><td>&nbsp;</td><td></td></tr><tr>'),
    ],
    ['empty pipe rows', 'page.md', forms.pipes(page).replace(/^\| ---.*$/gm, '$&\n|  |  |  |')],
    [
      'headers in capitals',
      'page.html',
      forms.html(page).replace(/(?<=<th>)[^<]+/g, (header) => header.toUpperCase()),
    ],
    [
      'pipe headers in lower case',
      'page.md',
      forms.pipes(page).replace(/^.*(?=\n\| ---)/gm, (header) => header.toLowerCase()),
    ],
  ])('reads the same with %s', async (_, file, content) => {
    expect(await entriesOf(file, content)).toEqual(await clean());
  });

  test.each([
    [
      'full-width',
      (text: string) =>
        text.replace(/(?<=Type|Default|Value|Constraint|imum|code): |(?<=\d), (?=\d)/g, (mark) =>
          mark === ': ' ? '：' : '，',
        ),
    ],
    ['ASCII', (text: string) => text.replaceAll('：', ':').replaceAll('，', ',')],
  ])('has the same facts with %s punctuation', async (_, change) => {
    expect(withoutTexts(await entriesOf('page.html', change(forms.html(page))))).toEqual(
      withoutTexts(await clean()),
    );
  });
});
