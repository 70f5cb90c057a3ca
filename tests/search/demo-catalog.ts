const text = (name, more = {}) => ({ name, type: 'string', ...more });
const said = (en, zh?) => ({ description: { en, zh } });

const subnetFields = [
  text('gateway_ip', {
    required: true,
    ...said('The address of the [router](https://example.com). It is fixed.', '网关的地址。'),
  }),
  text('ipv6_gateway_ip'),
  text('vpc_id'),
  {
    name: 'dns',
    type: 'list(object)',
    fields: [text('server', said('A resolver that answers lookups.', '负责域名解析的服务器。'))],
  },
];

/** A small provider in two languages, with a case of each thing that search treats apart. */
export const demo = {
  info: {
    formatVersion: 1,
    id: 'demo',
    title: { en: 'Demo' },
    dialect: 'terraform',
    languages: ['en', 'zh'],
  },
  entries: [
    {
      kind: 'element',
      name: 'demo_vpc',
      service: 'Network',
      fields: [text('name')],
      outputs: [text('id'), text('name')],
    },
    {
      kind: 'element',
      name: 'demo_vpc_subnet',
      service: 'Network',
      summary: { en: 'Carves out a range of addresses.', zh: '划分一段地址。' },
      fields: subnetFields,
      outputs: [text('id')],
    },
    {
      kind: 'element',
      name: 'demo_secgroup',
      service: 'Network',
      summary: { en: 'A firewall.', zh: '创建安全组，控制流量。' },
    },
    {
      kind: 'element',
      name: 'demo_node_pool',
      service: 'Containers',
      fields: [text('subnet_id'), text('maxPodCount'), { name: 'rule', type: 'object', structure: 'Rule' }],
    },
    {
      kind: 'data-source',
      name: 'demo_vpc_subnet',
      service: 'Network',
      fields: [text('gateway_ip'), text('filter')],
    },
    {
      kind: 'structure',
      name: 'Rule',
      fields: [text('action'), { name: 'not', type: 'object', structure: 'Rule' }],
    },
    {
      kind: 'operation',
      name: 'ListStacks',
      http: { method: 'GET', path: '/v1/stacks' },
      responses: [
        { status: '200', fields: [text('marker')] },
        { status: '206', fields: [text('marker')] },
      ],
    },
  ],
  guides: [{ name: 'start', title: { en: 'Getting started' }, body: { en: 'Mind the quokka.' } }],
  stacks: [],
};

export function catalogOf(entries, info = {}) {
  return { ...demo, info: { ...demo.info, ...info }, entries, guides: [] };
}
