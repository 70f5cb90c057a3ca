import { expect, test } from 'vitest';
import { checkAllSamples } from '../../../scripts/import/check-samples.ts';
import { loadSources } from '../../../scripts/import/load-sources.ts';
import { temporaryFolder } from '../../support/folders.ts';
import { html } from './page-forms.ts';

const madeUpPage = html({
  title: 'ECS.CloudServer',
  parts: [
    { heading: '模型属性' },
    {
      table: [
        ['属性', '是否必选', '描述'],
        ['flavor', '是', '规格\n参数类型：string'],
        ['colour', '是', '颜色\n参数类型：string'],
      ],
    },
    { heading: '关联关系' },
    { text: '无' },
    { heading: '输出' },
    { text: '无' },
  ],
});

test('a page completes a shipped element, and the samples that it refutes are only reported', async () => {
  const folder = temporaryFolder({ 'server.html': madeUpPage });
  const { catalogs } = await loadSources(['builtin', folder]);
  const server = catalogs[0]?.entries.find(({ name }) => name === 'ECS.CloudServer');
  expect(server?.coverage).toBeUndefined();
  expect(server?.samples).toHaveLength(1);
  expect(server?.fields?.find(({ name }) => name === 'flavor')).toEqual({
    name: 'flavor',
    type: 'string',
    required: true,
    description: { en: expect.any(String), zh: '规格' },
  });
  const { written, imported } = await checkAllSamples(catalogs);
  expect(written).toEqual([]);
  expect(imported[0]?.message).toContain('"colour"');
});

test('a saved page is recognised among its many frames', async () => {
  const frames = Array.from({ length: 99 }, (_, index) => [`server_files/${index}.html`, '<p>Chat</p>']);
  const folder = temporaryFolder({
    'notes.txt': 'Hi',
    'server.html': madeUpPage,
    ...Object.fromEntries(frames),
  });
  expect((await loadSources([folder])).report.read).toHaveLength(1);
});
