import { viewOf } from '../../src/catalog/view.ts';
import { checkBlueprint } from '../../src/check/blueprint/check.ts';
import { entryPlace } from '../../src/check/fields/place.ts';
import { checkModule } from '../../src/check/hcl/check.ts';
import { blueprintReader } from '../../src/design/blueprint/sheet.ts';
import { applyEdits, edit } from '../../src/design/draft.ts';
import { hclReader } from '../../src/design/hcl/sheet.ts';
import { connect, connectionsBetween } from '../../src/design/operations/connections.ts';
import { aosView } from '../content/aos-catalog.ts';

const text = (name, more = {}) => ({ name, type: 'string', ...more });
const resource = (name, fields) => ({ name, kind: 'element', fields, outputs: [text('id')] });

export const cloud = viewOf({
  info: {
    formatVersion: 1,
    id: 'cloud',
    title: { en: 'Cloud' },
    dialect: 'terraform',
    languages: ['en'],
    providerSource: 'example/cloud',
  },
  entries: [
    resource('cloud_net', [
      text('name', { required: true }),
      text('cidr'),
      { name: 'tags', type: 'map(string)' },
    ]),
    resource('cloud_net_subnet', [text('net_id', { required: true, references: 'cloud_net' }), text('cidr')]),
    resource('cloud_server', [
      text('password', { required: true, sensitive: true }),
      { name: 'cores', type: 'number' },
      { name: 'net_ids', type: 'set(string)', references: 'cloud_net' },
      { name: 'tags', type: 'map(string)' },
      {
        name: 'nic',
        type: 'list(object)',
        block: true,
        required: true,
        fields: [text('subnet_id', { required: true, references: 'cloud_net_subnet' }), text('ip')],
      },
      { name: 'timeouts', type: 'object', block: true, fields: [text('create')] },
    ]),
  ],
} as never);

function kit(catalog, read, check) {
  return {
    catalog,
    read,
    place: (name, kind = 'element') => entryPlace(catalog, catalog.get(kind, name)),
    run: (before, operation) => applyEdits(before, edit(read, before, operation).edits),
    findings: (template) =>
      check(template).findings.map(({ severity, message }) => `${severity}: ${message}`),
    errors: (template) =>
      check(template)
        .findings.filter(({ severity }) => severity === 'error')
        .map(({ message }) => message),
  };
}

export const hclKit = (catalog) =>
  kit(catalog, hclReader([catalog]), (template) =>
    checkModule([{ path: 'main.tf', text: template }], [catalog]),
  );

export const hcl = hclKit(cloud);
export const blueprint = kit(aosView, blueprintReader([aosView]), (template) =>
  checkBlueprint({ path: template.startsWith('{\n') ? 'blueprint.json' : 'blueprint.yaml', text: template }, [
    aosView,
  ]),
);

export const link = (draft, from, to) =>
  connect(draft, connectionsBetween(draft.node(from), draft.node(to))[0]);
