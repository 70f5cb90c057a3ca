import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readAosPage } from '../../../scripts/import/help-centre/aos/pages.ts';
import { readPages } from '../../../scripts/import/help-centre/blocks/read-pages.ts';
import { type Entry, entrySchema } from '../../../src/catalog/model/entry.ts';
import * as forms from './page-forms.ts';
import { importFiles, kiln, kilnInEnglish, lightKiln, shelf } from './pages.ts';

const names = (fields?: { name: string }[]) => fields?.map(({ name }) => name);
const KILN_FIELDS = ['name', 'heat', 'fuel', 'shelves', 'vpcId', 'hw:key'];

function expectPartOf(entry: Entry, whole: Entry | undefined) {
  expect(entry.name).toBe(whole?.name);
  expect(whole?.relationships ?? []).toEqual(expect.arrayContaining(entry.relationships ?? []));
  for (const table of ['fields', 'outputs'] as const) {
    if (!entry.coverage?.[table]) expect(names(entry[table])).toEqual(names(whole?.[table]));
    for (const { description: _, rule: __, ...facts } of entry[table] ?? []) {
      const known = whole?.[table]?.find(({ name }) => name === facts.name);
      if (entry.unmarkedLists && known?.type === `list(${facts.type})`) facts.type = known.type;
      expect(known).toMatchObject(facts);
    }
  }
}

describe('a damaged copy', () => {
  test('without its one-character cells leaves "required" unknown', async () => {
    const damage = (page: forms.TestPage) => forms.cellPerLine(page).replace(/^.\n/gm, '');
    const { entry } = await importFiles({ 'a.txt': damage(kiln), 'b.txt': damage(shelf) });
    expect(names(entry('ECS.Kiln')?.fields)).toEqual(KILN_FIELDS);
    expect(names(entry('ECS.Shelf')?.fields)).toEqual(['level', 'tray', 'glazed', 'marks']);
    expect(entry('ECS.Kiln')?.fields?.filter((field) => 'required' in field)).toEqual([]);
  });

  test('without its linked cells keeps the rest in place', async () => {
    const { entry, messages } = await importFiles({
      'a.md': forms.pipes(kiln).replace(' VPC.EIP |', ''),
      'b.md': forms.pipes(shelf).replace('| ECS.Tray | 托盘 |', '| 托盘 | |'),
    });
    expect(entry('ECS.Shelf')?.fields?.[1]).toEqual({
      name: 'tray',
      required: false,
      description: { zh: '托盘' },
    });
    expect(entry('ECS.Kiln')?.coverage).toEqual({ relationships: 'partial' });
    expect(messages).toEqual(['The target of a ConnectsTo relationship is missing from this copy.']);
  });

  test('that holds one section is named by its title, with its spaced names repaired', async () => {
    const { entry } = await importFiles({
      'a.txt':
        '资源编排服务 RFS-E CS .Kiln:模型属性\n模型属性\n表1 模型定义属性说明 属性 是否必选 描述 key 是 钥匙 参数类型：HuaweiCloud.E CS .KeyPair.Name 使用建议：无\n',
      'b.txt':
        '资源编排服务 RFS-ECS.Kiln:输出\n输出 属性 参数类型 描述 mode 否 计费方式 refID string 编号 父主题： 元素列表\n',
    });
    expect(entry('ECS.Kiln')).toMatchObject({
      coverage: { fields: 'partial', relationships: 'none' },
      fields: [{ name: 'key', references: 'ECS.KeyPair' }],
      outputs: [{ name: 'refID' }],
    });
  });

  test('reports a sample that lost its lines, and a row that lost its name', async () => {
    const { entry, messages } = await importFiles({ 'a.txt': forms.flattened(kiln).replace('fuel 否 ', '') });
    expect(entry('ECS.Kiln')?.samples).toBeUndefined();
    expect(entry('ECS.Kiln')?.coverage).toEqual({ fields: 'partial' });
    expect(entry('ECS.Kiln')?.fields?.[1]).not.toHaveProperty('advisory');
    expect(messages).toHaveLength(2);
  });

  test('never gives a row to the result above it', async () => {
    const { entry, report } = await importFiles({
      'results.txt': [
        'ECS.Kiln 模型说明 一座窑。 模型属性 表1 模型定义属性说明 属性 是否必选 描述 name 是 名称 参数类型：HuaweiCloud.E',
        'door 否 窑门 参数类型：string 取值说明：任意',
        'Kiln.Door 字段说明 表1 字段说明 属性 是否必选 参数类型 描述 width 是 integer 宽度',
      ].join('\n'),
    });
    expect(entry('ECS.Kiln')?.fields).toEqual([
      { name: 'name', required: true, description: { zh: '名称' } },
    ]);
    expect(report.skipped.map(({ line }) => line)).toEqual([2, 3]);
  });

  test('cut anywhere is partial, and states nothing that the whole page does not', () => {
    const read = (file: string, text: string) =>
      readPages(file, text).flatMap((page) =>
        readAosPage(page, new Set(['ECS']), { read: [], skipped: [], disagreements: [], counts: {} }),
      );
    const copies = [kiln, shelf, kilnInEnglish].flatMap(
      (page) =>
        [
          ['a.html', forms.html(page)],
          ['a.txt', forms.cellPerLine(page)],
          ['a.txt', forms.flattened(page)],
          ['a.txt', forms.tabs(page)],
        ] as const,
    );
    fc.assert(
      fc.property(
        fc.constantFrom(...copies, ['a.md', forms.pipes(kiln)] as const),
        fc.nat(1000),
        ([file, text], thousandths) => {
          const whole = read(file, text)[0]?.entry;
          for (const { entry } of read(file, text.slice(0, (text.length * thousandths) / 1000))) {
            expectPartOf(entrySchema.parse(entry), whole);
          }
        },
      ),
      { seed: 6, numRuns: 400 },
    );
  });
});

describe('a folder of pages', () => {
  test('makes one entry of two languages, and reports where they differ', async () => {
    const { entry, catalogs, report } = await importFiles({
      'a.html': forms.html(kiln),
      'b.html': forms.html(kilnInEnglish),
    });
    expect(catalogs[0]?.info.languages).toEqual(['en', 'zh']);
    expect(entry('ECS.Kiln')?.fields?.[0]?.description).toEqual({ en: 'Name of the kiln', zh: '窑的名称' });
    expect(entry('ECS.Kiln')?.fields?.[0]?.constraints?.pattern).toBe('(^$)|(^[a-z]([-a-z0-9]*[a-z0-9])?$)');
    expect(entry('ECS.Kiln')?.fields?.[1]?.required).toBe(false);
    expect(entry('ECS.Kiln')?.samples).toHaveLength(1);
    expect(report.disagreements).toMatchObject([{ path: 'ECS.Kiln.heat' }]);
  });

  test('pairs the two languages of an operation', async () => {
    const chinese = '# 点火\n\n## 功能介绍\n\n点燃一座窑。\n\n## URI\n\nPOST /v1/kilns/{kiln_id}/fire\n';
    const { entries } = await importFiles({ 'a.md': chinese, 'b.md': forms.pipes(lightKiln) });
    expect(entries).toMatchObject([
      { name: 'Lighting a Kiln', summary: { zh: '点燃一座窑。', en: 'This API lights a kiln.' } },
    ]);
  });

  test('reads several pages pasted into one file, past their lists of contents', async () => {
    const contents = '模型说明\n模型属性\n关联关系\n输出\nblueprint样例\n模型说明';
    const { entry } = await importFiles({
      'all.txt': forms.cellPerLine(kiln).replace('模型说明', contents) + forms.tabs(shelf),
    });
    expect(names(entry('ECS.Kiln')?.fields)).toEqual(KILN_FIELDS);
    expect(entry('ECS.Shelf')?.fields).toHaveLength(4);
  });

  test('takes no properties from a second table', async () => {
    const parts = kiln.parts.toSpliced(4, 0, {
      caption: '表2 燃料',
      table: [
        ['取值', '描述'],
        ['GAS', '燃气'],
      ],
    });
    for (const files of [
      { 'a.html': forms.html({ ...kiln, parts }) },
      { 'a.txt': forms.cellPerLine({ ...kiln, parts }) },
    ]) {
      const fields = (await importFiles(files as Record<string, string>)).entry('ECS.Kiln')?.fields;
      expect(names(fields)).toEqual(KILN_FIELDS);
      expect(fields?.at(-1)?.description).toEqual({ zh: '口令' });
    }
  });

  test('reads a pipe table with other columns, and a cell with a label a line', async () => {
    const page = `Lighting
========

## 1. URI

PUT /v1/kiln

## 2. Request

| Name | Type | Since | Description | Mandatory |
|:--|:--|:--|:--|:--|
| heat | Integer | v2 | Definition:<br>How hot.<br>Constraints:<br>N/A<br>Range:<br>1-9<br>Default Value:<br>3 | Yes |
`;
    expect((await importFiles({ 'a.md': page })).entry('Lighting')?.fields).toMatchObject([
      { name: 'heat', type: 'integer', required: true, default: 3, advisory: { min: 1, max: 9 } },
    ]);
  });

  test('takes bold paragraphs for headings where there are no others', async () => {
    const { entry } = await importFiles({
      'a.html': forms.html(kiln).replace(/<h4[^>]*>(.*?)<\/h4>/g, '<p><b>$1</b></p>'),
    });
    expect(names(entry('ECS.Kiln')?.fields)).toEqual(KILN_FIELDS);
  });

  test('marks a retired element', async () => {
    const { entries } = await importFiles({
      'a.html': '<h1>ECS.Oven</h1><p>The ECS.Oven element will be brought offline.</p>',
    });
    expect(entries).toMatchObject([{ name: 'ECS.Oven', deprecated: {}, coverage: { fields: 'none' } }]);
  });

  test('skips and counts unrelated and unreadable files', async () => {
    const { entries, report } = await importFiles({
      'a.html': forms.html(shelf),
      'blueprint.yaml': 'tosca_definitions_version: huaweicloud_tosca_version_1_0\n',
      'gbk.txt': createMultibyteEncoder('gbk')(forms.tabs(kiln)),
      'notes.md': '# Notes\n',
    });
    expect(entries).toHaveLength(2);
    expect(report.skipped.map(({ message }) => message)).toEqual([
      'The file is not UTF-8 text.',
      'It is not part of the reference.',
      'It is not part of the reference.',
    ]);
  });

  test('names the cause when its only page has an undeclared charset, or nests too deeply', async () => {
    await expect(importFiles({ 'a.txt': createMultibyteEncoder('gbk')(forms.tabs(kiln)) })).rejects.toThrow(
      'not UTF-8',
    );
    await expect(importFiles({ 'a.html': '<div>'.repeat(100_000) + forms.html(kiln) })).rejects.toThrow(
      'nests deeper',
    );
  });

  test('keeps markup in a cell as text', async () => {
    const page = forms
      .html(shelf)
      .replace('托盘', '&lt;img src=x onerror=alert(1)> [a](javascript:b) *c*<script>d</script>');
    expect((await importFiles({ 'a.html': page })).entry('ECS.Shelf')?.fields?.[1]?.description?.zh).toBe(
      String.raw`\<img src=x onerror=alert(1)\> \[a\](javascript:b) \*c\*`,
    );
  });

  test('completes a shipped element', async () => {
    const { entry, catalogs } = await importFiles(
      { 'a.html': forms.html({ ...kiln, title: 'ECS.CloudServer' }) },
      ['builtin'],
    );
    const server = entry('ECS.CloudServer');
    expect(server?.coverage).toBeUndefined();
    expect(server?.fields?.find(({ name }) => name === 'name')).not.toHaveProperty('inferred');
    expect(names(server?.fields)).toEqual(expect.arrayContaining(['nics', 'heat']));
    expect(catalogs.find(({ info }) => info.id === 'aos')?.info.title.zh).toBe('华为云 AOS');
  });
});
