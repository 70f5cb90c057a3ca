import { describe, expect, test } from 'vitest';
import * as forms from './page-forms.ts';
import { importFiles } from './pages.ts';

const names = (fields?: { name: string }[]) => fields?.map(({ name }) => name);
const oven = (aside: string, ...below: forms.Part[]): forms.TestPage => ({
  title: 'ECS.Oven',
  parts: [
    { heading: 'Element Description' },
    { text: 'It bakes.' },
    { heading: 'Element Properties' },
    {
      table: [
        ['Property', 'Required', 'Description'],
        ['mode', 'Yes', `How it bakes.\nType: string\n${aside}\nDefault: fan`],
        ['heat', 'No', `How hot.\nType: integer\n${aside}\nDefault: 180`],
      ],
    },
    ...below,
    { heading: 'Return Value' },
    { text: 'None.' },
  ],
});

describe.each(
  [forms.tabs, forms.cellPerLine, forms.spacedCells, forms.pipePerLine].map(
    (form) => [form.name, form] as const,
  ),
)('pasted as %s', (_, form) => {
  test.each([
    'NOTE:\nIt gets hot.',
    '说明：\n很烫。',
    'Table 2 lists the modes.',
    'Value\tDescription\nfan\tBlows',
  ])('a table goes on after %j in a cell', async (aside) => {
    const { entry } = await importFiles({ 'a.txt': form(oven(aside)) });
    expect(entry('ECS.Oven')?.fields).toMatchObject([
      { name: 'mode', default: 'fan' },
      { name: 'heat', default: 180 },
    ]);
  });

  test('a table of values below the properties is no part of them', async () => {
    const table = [
      ['Value', 'Description'],
      ['grill', 'From above'],
    ];
    const { entry } = await importFiles({ 'a.txt': form(oven('', { table })) });
    expect(entry('ECS.Oven')?.fields).toMatchObject([{ name: 'mode' }, { name: 'heat', default: 180 }]);
    expect(JSON.stringify(entry('ECS.Oven')?.fields)).not.toContain('grill');
  });
});

test('a copy that stops inside a note is partial', async () => {
  const text = forms.cellPerLine(oven('NOTE:\nIt gets hot.'));
  const { entry } = await importFiles({ 'a.txt': text.slice(0, text.indexOf('gets hot')) });
  expect(entry('ECS.Oven')?.coverage?.fields).toBe('partial');
});

test('a pipe table that ends with its file is partial when it lacks a known field', async () => {
  const cut = `# ECS.RootVolume\n\n## 字段说明\n\n| 属性 | 是否必选 | 参数类型 | 描述 |\n|---|---|---|---|\n| volumeType | 是 | string | 类型 |\n`;
  const { entry, messages } = await importFiles({ 'a.md': cut });
  expect(entry('ECS.RootVolume')?.coverage).toEqual({ fields: 'partial' });
  expect(messages).toEqual(['The file ends with no row for "size", so it may be cut off.']);
  const whole = await importFiles({ 'a.md': `${cut}| size | 是 | integer | 大小 |\n` });
  expect(whole.entry('ECS.RootVolume')?.coverage).toBeUndefined();
});

describe('links and bold words', () => {
  const described = async (file: string, text: string) =>
    (await importFiles({ [file]: text })).entry('ECS.Oven')?.fields?.[0]?.description?.en;
  const page = oven('Suggestion: MARKUP');

  test('are kept from HTML, and resolved against the address that the browser noted', async () => {
    const markup =
      'Use <b>fan_low</b>, see <a href="modes.html">the modes</a> or <a href="javascript:go()">this</a>. <b>Hot</b> is Hot.';
    const text = `<!-- saved from url=(0030)https://example.com/a/oven.html -->${forms.html(page)}`;
    expect(await described('a.html', text.replace('MARKUP', markup))).toBe(
      'How it bakes.\n\nUse **fan_low**, see [the modes](<https://example.com/a/modes.html>) or this. Hot is Hot.',
    );
  });

  test('are kept from a pipe table', async () => {
    const text = forms.pipes(page).replace('MARKUP', 'Use **grill**, see [modes](https://example.com/m).');
    expect(await described('a.md', text)).toBe(
      'How it bakes.\n\nUse **grill**, see [modes](<https://example.com/m>).',
    );
  });
});

test('a web archive is reported with the way to save it', async () => {
  const { entry, messages } = await importFiles({
    'a.html': forms.html(oven('')),
    'b.mhtml': 'MIME-Version: 1.0\nContent-Type: multipart/related;\n\n<h1 class=3D"a">ECS.Kiln</h1>',
  });
  expect(names(entry('ECS.Oven')?.fields)).toEqual(['mode', 'heat']);
  expect(messages).toEqual(['It is a single-file web archive (MHTML).']);
});

test('a table goes on after its header is repeated, but not under another caption', async () => {
  const table = [
    ['Property', 'Required', 'Description'],
    ['lamp', 'No', 'The light.\nType: boolean'],
  ];
  for (const form of [forms.html, forms.cellPerLine]) {
    const fieldsOf = async (caption?: string) =>
      names((await importFiles({ 'a.txt': form(oven('', { caption, table })) })).entry('ECS.Oven')?.fields);
    expect(await fieldsOf()).toEqual(['mode', 'heat', 'lamp']);
    expect(await fieldsOf('Table 2 Door')).toEqual(['mode', 'heat']);
  }
});

test('a pasted output whose type is an everyday word is a row', async () => {
  const text = forms
    .cellPerLine(oven(''))
    .replace('None.', 'Property\nType\nDescription\nrefID\nstring\nIts ID\ntrays\nlist\nThe list of trays');
  expect((await importFiles({ 'a.txt': text })).entry('ECS.Oven')?.outputs).toMatchObject([
    { name: 'refID' },
    { name: 'trays', type: 'list(any)' },
  ]);
});
