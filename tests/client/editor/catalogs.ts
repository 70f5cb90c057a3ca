const text = (en) => ({ en });
const string = (name, more = {}) => ({ name, type: 'string', required: false, ...more });
const info = (id, dialect, more = {}) => ({
  formatVersion: 1,
  id,
  title: text(id),
  dialect,
  languages: ['en', 'zh'],
  ...more,
});

export const BLUEPRINT = `tosca_definitions_version: huaweicloud_tosca_version_1_0
inputs:
  size:
    type: string
    default: small
  secret:
    type: password
node_templates:
  box:
    type: HuaweiCloud.Box.Server
    properties:
      flavor: { get_input: size }
      password: { get_input: secret }
      netId: { get_reference: net }
      disks:
        - kind: SSD
    requirements:
      - netId: { node: net }
  net:
    type: HuaweiCloud.Net.Network
    properties:
      cidr: 10.0.0.0/16
outputs:
  chosen:
    value: { get_input: size }
`;

export const MODULE = `variable "size" {
  default = "small"
}

variable "secret" {
  sensitive = true
}

resource "demo_server" "box" {
  flavor   = var.size
  password = var.secret
  net_id   = demo_network.net.id
  disks {
    kind = "SSD"
  }
}

resource "demo_network" "net" {
  cidr = "10.0.0.0/16"
}

output "chosen" {
  value = var.size
}
`;

/** The same three elements in either dialect. The samples use two of them. */
function entries([server, network, queue], netId, sample) {
  return [
    {
      kind: 'element',
      name: server,
      service: 'Box',
      summary: text('A server.'),
      fields: [
        string('flavor', {
          required: true,
          description: text('The **size** of the server.'),
          constraints: { values: ['small', 'large'] },
        }),
        string('password', { sensitive: true }),
        string(netId, { references: network }),
        { name: 'backup', type: 'boolean', required: false },
        {
          name: 'disks',
          type: 'list(object)',
          required: false,
          structure: 'Box.Disk',
          ...(sample.language === 'hcl' && { block: true }),
        },
        { name: 'mounts', type: 'map(object)', required: false, structure: 'Box.Disk' },
      ],
      outputs: [string('address')],
      requirementNames: [netId],
      samples: [sample],
    },
    {
      kind: 'element',
      name: network,
      service: 'Net',
      summary: text('A network.'),
      fields: [string('cidr', { required: true })],
      outputs: [string('id')],
    },
    { kind: 'element', name: queue, service: 'Mail', summary: text('A queue.'), fields: [string('name')] },
    {
      kind: 'structure',
      name: 'Box.Disk',
      service: 'Disk',
      fields: [string('kind', { constraints: { values: ['SSD', 'on'] } }), string('label')],
    },
  ];
}

export const aos = {
  info: info('boxes', 'aos'),
  entries: entries(['Box.Server', 'Net.Network', 'Mail.Queue'], 'netId', {
    language: 'yaml',
    code: BLUEPRINT,
  }),
};

export const terraform = {
  info: info('demo', 'terraform', { providerSource: 'example/demo' }),
  entries: entries(['demo_server', 'demo_network', 'demo_queue'], 'net_id', {
    language: 'hcl',
    code: MODULE,
  }),
};
