import { viewOf } from '../../../src/catalog/view.ts';
import { checkModule } from '../../../src/check/hcl/check.ts';
import { planModule } from '../../../src/check/hcl/plan.ts';

const text = (name, more = {}) => ({ name, type: 'string', required: false, ...more });
const id = { name: 'id', type: 'string' };

export const demo = viewOf({
  info: {
    formatVersion: 1,
    id: 'demo',
    title: { en: 'Demo' },
    dialect: 'terraform',
    languages: ['en'],
    providerSource: 'example/demo',
  },
  entries: [
    { name: 'demo', kind: 'provider', fields: [text('region', { required: true })] },
    {
      name: 'demo_network',
      kind: 'element',
      fields: [text('name', { required: true }), text('cidr')],
      outputs: [id],
    },
    {
      name: 'demo_server',
      kind: 'element',
      fields: [
        text('name'),
        text('network_id'),
        text('login', { sensitive: true }),
        text('tier', { advisory: { values: ['small', 'large'] } }),
        text('flavor', { deprecated: { use: ['tier'] } }),
        { name: 'cores', type: 'number' },
        { name: 'zones', type: 'list(string)' },
        { name: 'tags', type: 'map(string)' },
        {
          name: 'disk',
          type: 'list(object)',
          block: true,
          constraints: { maxItems: 2 },
          fields: [
            { name: 'size', type: 'number', required: true },
            { ...id, readOnly: true },
          ],
        },
        { name: 'timeouts', type: 'object', block: true, fields: [text('create')] },
        {
          name: 'rules',
          type: 'set(object)',
          fields: [
            { name: 'port', type: 'number' },
            { name: 'note', type: 'string' },
          ],
        },
        {
          name: 'boot',
          type: 'object',
          block: false,
          fields: [text('image', { required: true }), text('script')],
        },
      ],
      outputs: [id, { name: 'addresses', type: 'list(string)' }],
    },
    {
      name: 'demo_draft',
      kind: 'element',
      coverage: { fields: 'partial', outputs: 'partial' },
      fields: [text('name')],
    },
    { name: 'demo_image', kind: 'data-source', fields: [text('name')], outputs: [id] },
    { name: 'demo_token', kind: 'ephemeral', outputs: [{ name: 'value', type: 'string' }] },
    { name: 'parse_id', kind: 'function', fields: [text('id', { required: true })] },
  ],
});

export const filesOf = (files) =>
  Object.entries(typeof files === 'string' ? { 'main.tf': `${files}\n` } : files).map(([path, text]) => ({
    path,
    text,
  }));

export const check = (files, options?) => checkModule(filesOf(files), [demo], options);

export const plan = (files, inputs = {}) =>
  planModule(filesOf(files), [demo], new Map(Object.entries(inputs)));

/** Each finding as `error rule`. */
export const kinds = ({ findings }) => findings.map(({ severity, rule }) => `${severity} ${rule}`);
