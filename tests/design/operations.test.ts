import { describe, expect, test } from 'vitest';
import { EMPTY_BLUEPRINTS } from '../../src/design/blueprint/sheet.ts';
import { scalar } from '../../src/design/content.ts';
import { graphOf } from '../../src/design/graph.ts';
import { connect, connectionsBetween, disconnect } from '../../src/design/operations/connections.ts';
import { addNode, cloneNodes, deleteNodes, renameNode } from '../../src/design/operations/nodes.ts';
import { fillProperty, setProperty, unsetProperty } from '../../src/design/operations/properties.ts';
import { blueprint, hcl, link } from './support.ts';
import { ANCHORED, BLUEPRINTS, MODULES } from './templates.ts';

const drawn = (kit, start, types) =>
  kit.run(start, (draft) => {
    const ids = types.map((type) => addNode(draft, kit.place(type)));
    for (const [index, id] of ids.slice(1).entries()) link(draft, id, ids[index]);
  });

describe('a blueprint', () => {
  const stack = drawn(blueprint, EMPTY_BLUEPRINTS.yaml, ['VPC.VPC', 'VPC.Subnet', 'ECS.CloudServer']);

  test('is drawn from nothing, with references, requirements and containers', () => {
    expect(stack).toMatchInlineSnapshot(`
      "tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        server-image-id:
          type: string
          description: Value for ECS.CloudServer.imageId

      node_templates:
        vpc:
          type: HuaweiCloud.VPC.VPC
        subnet:
          type: HuaweiCloud.VPC.Subnet
          properties:
            vpcId: { get_reference: vpc }
          requirements:
            - vpcId:
                node: vpc
        cloud-server:
          type: HuaweiCloud.ECS.CloudServer
          properties:
            vpcId: { get_reference: vpc }
            imageId: { get_input: server-image-id }
            nics:
              - subnetId: { get_reference: subnet }
          requirements:
            - nics.subnetId:
                node: subnet
            - vpcId:
                node: vpc
      "
    `);
    expect(blueprint.findings(stack)).toEqual([]);
    expect([...graphOf(blueprint.read(stack)).parents]).toEqual([['subnet', 'vpc']]);
  });

  test.each(['yaml', 'json'])(
    'in %s takes every element, and every connection of it, with no error',
    (syntax) => {
      const nodes = blueprint.catalog.names('element').map((type) => {
        const text = blueprint.run(EMPTY_BLUEPRINTS[syntax], (draft) =>
          addNode(draft, blueprint.place(type)),
        );
        expect(blueprint.errors(text), type).toEqual([]);
        return { type, text, node: { ...[...blueprint.read(text).nodes.values()][0], id: type } };
      });
      for (const { type, text, node } of syntax === 'yaml' ? nodes : []) {
        for (const other of nodes.filter(
          (each) => each.node.role !== 'policy' && connectionsBetween(node, each.node)[0]?.path,
        )) {
          const linked = blueprint.run(text, (draft) =>
            link(draft, [...draft.sheet.nodes.keys()][0], addNode(draft, other.node.place)),
          );
          expect(blueprint.errors(linked), `${type} to ${other.type}`).toEqual([]);
        }
      }
    },
    120_000,
  );

  test('asks for a password as a password', () => {
    const text = blueprint.run(drawn(blueprint, EMPTY_BLUEPRINTS.yaml, ['RDS.MySQL']), (draft) =>
      fillProperty(draft, 'mysql', ['dbRootPassword']),
    );
    expect(text).toMatch(/password:\n {4}type: password/);
  });

  test('reads the output that a field names', () => {
    const text = drawn(blueprint, EMPTY_BLUEPRINTS.yaml, ['VPC.Subnet', 'ULB.LoadBalancer']);
    expect(text).toContain('subnetId: { get_attribute: [subnet, neutron_subnet_id] }');
  });

  test('allows no connection that the catalog does not name', () => {
    const { nodes } = blueprint.read(stack);
    expect(connectionsBetween(nodes.get('vpc'), nodes.get('cloud-server'))).toEqual([]);
  });

  test('gives a policy its target', () => {
    const text = drawn(blueprint, EMPTY_BLUEPRINTS.yaml, ['VPC.EIP', 'AntiDDos.Service']);
    expect(text).toContain('targets: [eip]');
    expect(blueprint.run(text, (draft) => deleteNodes(draft, ['eip']))).toContain('targets: []');
  });

  test('stays valid when a node that others need is deleted', () => {
    const text = blueprint.run(BLUEPRINTS.block, (draft) => deleteNodes(draft, ['vpc', 'server']));
    expect(blueprint.errors(text)).toEqual([]);
    expect(text).toContain('properties: { vpcId: { get_input: subnet-vpc-id }, dnsList');
    expect(text).not.toMatch(/requirements|^outputs/m);
    expect(text).toContain("image: { type: string, default: 'abc' }");
  });

  test('is renamed in references only, each in its own quotes', () => {
    const text = blueprint.run(BLUEPRINTS.block, (draft) => renameNode(draft, 'subnet', 'inner'));
    expect(text).toBe(
      BLUEPRINTS.block
        .replace('  subnet:', '  inner:')
        .replace("'subnet'", "'inner'")
        .replace('node: subnet', 'node: inner'),
    );
  });

  test('keeps the quotes and the comment of a value that is set', () => {
    const text = blueprint.run(BLUEPRINTS.block, (draft) =>
      setProperty(draft, 'vpc', ['name'], scalar('lan')),
    );
    expect(text).toBe(BLUEPRINTS.block.replace('"net"', '"lan"'));
  });

  test('links the copies of linked nodes to each other', () => {
    const text = blueprint.run(stack, (draft) => cloneNodes(draft, ['vpc', 'subnet']));
    expect(graphOf(blueprint.read(text)).parents.get('subnet-2')).toBe('vpc-2');
  });

  test.each([
    ['shared common', (draft) => setProperty(draft, 'one', ['name'], scalar('x'))],
    ['shared', (draft) => setProperty(draft, 'three', ['name'], scalar('x'))],
    ['shared <<', (draft) => setProperty(draft, 'two', ['dnsList', 1], scalar('x'))],
    ['shared <<', (draft) => unsetProperty(draft, 'two', ['vpcId'])],
    ['shared label', (draft) => setProperty(draft, 'vpc', ['name'], scalar('x'))],
    ['shared common', (draft) => deleteNodes(draft, ['one'])],
    ['shared common', (draft) => cloneNodes(draft, ['one'])],
    ['badName A b', (draft) => renameNode(draft, 'vpc', 'A b')],
    ['nameTaken one', (draft) => renameNode(draft, 'vpc', 'one')],
    ['cycle one', (draft) => connect(draft, { from: 'vpc', to: 'one' })],
  ])('refuses: %s', (message, operation) => {
    expect(() => blueprint.run(ANCHORED, operation)).toThrow(message);
  });

  test('renames through an anchor once', () => {
    const text = blueprint.run(ANCHORED, (draft) => renameNode(draft, 'vpc', 'lan'));
    expect(text).toBe(ANCHORED.replace('  vpc:', '  lan:').replace('reference: vpc', 'reference: lan'));
  });

  test('is not edited while it is broken', () => {
    expect(() => blueprint.run(`${stack}  : [`, (draft) => deleteNodes(draft, ['vpc']))).toThrow('broken');
  });
});

describe('a Terraform module', () => {
  const stack = drawn(hcl, '', ['cloud_net', 'cloud_net_subnet', 'cloud_server']);

  test('is drawn from nothing', () => {
    expect(stack).toMatchInlineSnapshot(`
      "terraform {
        required_providers {
          cloud = {
            source = "example/cloud"
          }
        }
      }

      variable "server_password" {
        type        = string
        description = "Value for cloud_server.password"
        sensitive   = true
      }

      resource "cloud_net" "net" {
        name = "net"
      }

      resource "cloud_net_subnet" "subnet" {
        net_id = cloud_net.net.id
      }

      resource "cloud_server" "server" {
        password = var.server_password

        nic {
          subnet_id = cloud_net_subnet.subnet.id
        }
      }
      "
    `);
    expect(hcl.findings(stack)).toEqual([]);
    expect([...graphOf(hcl.read(stack)).parents]).toEqual([['cloud_net_subnet.subnet', 'cloud_net.net']]);
  });

  test('takes a second block for a second connection, and gives it up again', () => {
    const added = hcl.run(stack, (draft) => addNode(draft, hcl.place('cloud_net_subnet')));
    const linked = hcl.run(added, (draft) => link(draft, 'cloud_server.server', 'cloud_net_subnet.subnet_2'));
    expect(linked.match(/nic \{/g)).toHaveLength(2);
    expect(
      hcl.run(linked, (draft) => disconnect(draft, 'cloud_server.server', 'cloud_net_subnet.subnet_2')),
    ).toBe(added);
  });

  test('is renamed inside strings too', () => {
    const text = hcl.run(MODULES.plain, (draft) => renameNode(draft, 'cloud_net.main', 'lan'));
    expect(text).toBe(
      MODULES.plain
        .replaceAll('cloud_net.main', 'cloud_net.lan')
        .replace('"cloud_net" "main"', '"cloud_net" "lan"'),
    );
  });

  test('stays valid when a node that others need is deleted', () => {
    expect(hcl.errors(hcl.run(MODULES.plain, (draft) => deleteNodes(draft, ['cloud_net.main'])))).toEqual([]);
  });

  test('keeps a node that a local value reads', () => {
    const text = `locals {\n  id = cloud_net.main.id\n}\n${MODULES.plain}`;
    expect(() => hcl.run(text, (draft) => deleteNodes(draft, ['cloud_net.main']))).toThrow('usedOnLine 2');
  });

  test('refers to the first of a count, and to none of a for_each', () => {
    const connected = (repeat) =>
      hcl.run(`resource "cloud_net" "a" {\n  ${repeat}\n}\n`, (draft) =>
        link(draft, addNode(draft, hcl.place('cloud_net_subnet')), 'cloud_net.a'),
      );
    expect(connected('count = 2')).toContain('net_id = cloud_net.a[0].id');
    expect(() => connected('for_each = {}')).toThrow('repeated a');
  });
});

test.each([
  ...Object.entries({ ...BLUEPRINTS, crlf: BLUEPRINTS.crlf.replaceAll('\r', '') })
    .filter(([name]) => name !== 'anchored')
    .map(([name, text]) => [name, blueprint, text]),
  ['HCL', hcl, MODULES.plain],
] as const)('every node at once is cloned and deleted: %s', (_name, kit, original) => {
  const cloneAll = (draft) => cloneNodes(draft, [...draft.sheet.nodes.keys()]);
  const many = kit.run(kit.run(original, cloneAll), cloneAll);
  const ids = [...kit.read(many).nodes.keys()];
  const originals = kit.read(original).nodes;
  expect(ids).toHaveLength(4 * originals.size);
  expect(kit.errors(many)).toEqual([]);
  expect(
    kit.run(many, (draft) =>
      deleteNodes(
        draft,
        ids.filter((id) => !originals.has(id)),
      ),
    ),
  ).toBe(original);
  expect(kit.read(kit.run(many, (draft) => deleteNodes(draft, ids))).nodes.size).toBe(0);
});

test('nodes that share an anchor are deleted together', () => {
  const text = blueprint.run(ANCHORED, (draft) => deleteNodes(draft, ['vpc', 'one', 'two', 'three']));
  expect(text).toBe('tosca_definitions_version: huaweicloud_tosca_version_1_0\nnode_templates: {}\n');
});
