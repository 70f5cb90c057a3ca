import { viewOf } from '../../../src/catalog/view.ts';
import { checkBlueprint } from '../../../src/check/blueprint/check.ts';
import { planBlueprint } from '../../../src/check/blueprint/plan.ts';

export const VERSION = 'tosca_definitions_version: huaweicloud_tosca_version_1_0\n';

const box = {
  name: 'Demo.Box',
  kind: 'element',
  fields: [
    { name: 'name', type: 'string', default: '', constraints: { minLength: 2, maxLength: 12 } },
    { name: 'text', type: 'string' },
    { name: 'size', type: 'integer', constraints: { min: 1, max: 10 } },
    { name: 'flag', type: 'boolean' },
    { name: 'tier', type: 'string', constraints: { values: ['small', 'large', '4.0'] } },
    { name: 'code', type: 'string', advisory: { pattern: '^[a-z]+$' } },
    { name: 'guess', type: 'integer', inferred: true },
    { name: 'old', type: 'string', deprecated: { use: ['text'] } },
    { name: 'adminKey', type: 'string', sensitive: true, constraints: { minLength: 12 } },
    { name: 'ips', type: 'list(string)', constraints: { format: 'ip', maxItems: 2 } },
    { name: 'disks', type: 'list(object)', structure: 'Demo.Disk' },
    { name: 'root', type: 'object', structure: 'Demo.Disk', default: { label: 'unset' } },
    { name: 'netId', type: 'string', references: 'Demo.Net' },
    { name: 'free', type: 'object' },
  ],
  outputs: [{ name: 'address' }],
};

export const catalogs = [
  viewOf({
    info: { formatVersion: 1, id: 'demo', title: { en: 'Demo' }, dialect: 'aos', languages: ['en'] },
    entries: [
      box,
      { name: 'Demo.Net', kind: 'element', fields: [{ name: 'cidr', type: 'string', required: true }] },
      { name: 'Demo.Vague', kind: 'element', coverage: { fields: 'partial' } },
      { name: 'Demo.Guard', kind: 'element', policy: true, aliases: ['Demo.GUARD'] },
      {
        name: 'Demo.Disk',
        kind: 'structure',
        unmarkedLists: true,
        fields: [
          { name: 'size', type: 'integer', required: true },
          { name: 'label', type: 'string', constraints: { maxLength: 3 } },
          { name: 'tags', type: 'list(string)' },
        ],
      },
    ],
  }),
];

export const check = (text, path = 'blueprint.yaml') => checkBlueprint({ path, text }, catalogs);

export const plan = (text, inputs = {}) =>
  planBlueprint({ path: 'blueprint.yaml', text }, catalogs, new Map(Object.entries(inputs)));

/** A blueprint whose element `box` has these properties, in flow style, followed by more lines. */
export const withBox = (properties, rest = '') =>
  `${VERSION}node_templates:\n  box:\n    type: HuaweiCloud.Demo.Box\n    properties: {${properties}}\n${rest}\n`;

export const summarise = ({ findings }) =>
  findings.map(({ severity, rule }) => `${severity} ${rule}`).join(', ');

export function applyFix(text, { fix }) {
  return fix.edits.reduceRight(
    (result, { from, to, insert }) => result.slice(0, from) + insert + result.slice(to),
    text,
  );
}
