import { describe, expect, it } from 'vitest';
import { KNOWN_AFTER_DEPLOYMENT as LATER, MASKED } from '../../../src/check/plan.ts';
import { kinds, plan } from './support.ts';
import { VALUES } from './value-cases.ts';

const TEMPLATE = `
resource "demo_server" "web" {
  count      = var.servers
  name       = "\${local.prefix}-\${count.index}"
  network_id = demo_network.main.id
  login      = "hunter2"
  tags       = { network = demo_network.main.name }
  dynamic "disk" {
    for_each = var.disks
    content { size = disk.value }
  }
}
resource "demo_network" "main" { name = local.prefix }
locals { prefix = "app-\${var.stage}" }
variable "stage" {
  validation {
    condition     = contains(["dev", "prod"], var.stage)
    error_message = "Pick dev or prod."
  }
}
variable "servers" {
  type    = number
  default = 1
}
variable "disks" {
  type    = list(number)
  default = []
}
output "names" { value = demo_server.web[*].name }
output "id" { value = demo_network.main.id }
`;

describe('planModule', () => {
  it.each(VALUES)('computes %s', (expression, value) => {
    expect(plan(`output "o" {\nvalue = ${expression}\n}`)).toMatchObject({
      findings: [],
      outputs: { o: value },
    });
  });

  it('orders resources and resolves their arguments', () => {
    const { steps, outputs, findings } = plan(TEMPLATE, { stage: 'dev', servers: '2', disks: '[10]' });
    expect(findings).toEqual([]);
    expect(steps.map(({ name }) => name)).toEqual([
      'demo_network.main',
      'demo_server.web[0]',
      'demo_server.web[1]',
    ]);
    expect(steps[2]).toEqual({
      name: 'demo_server.web[1]',
      type: 'demo_server',
      properties: {
        name: 'app-dev-1',
        network_id: LATER,
        login: MASKED,
        tags: { network: 'app-dev' },
        disk: [{ size: 10 }],
      },
      dependsOn: ['demo_network.main'],
    });
    expect(outputs).toEqual({ names: ['app-dev-0', 'app-dev-1'], id: LATER });
  });

  it('describes the inputs, and takes the command over .auto.tfvars over terraform.tfvars', () => {
    const files = {
      'main.tf': TEMPLATE,
      'terraform.tfvars': 'stage = "dev"\nservers = 3\n',
      'a.auto.tfvars.json': '{"servers": 0}',
    };
    expect(plan(files, { stage: 'prod' }).steps).toMatchObject([{ properties: { name: 'app-prod' } }]);
    expect(plan(TEMPLATE).inputs[0]).toEqual({
      name: 'stage',
      type: 'any',
      choices: ['dev', 'prod'],
      required: true,
      sensitive: false,
    });
  });

  it.each([
    [{}, 'missing-input'],
    [{ stage: 'test' }, 'invalid-input'],
    [{ stage: 'dev', server: '1' }, 'invalid-input'],
    [{ stage: 'dev', servers: 'two' }, 'invalid-input'],
    [{ stage: 'dev', disks: '[1' }, 'invalid-input'],
    [{ stage: 'dev', disks: '[1, 2, 3]' }, 'item-count'],
  ])('refuses the inputs %j', (inputs, rule) => {
    expect(kinds(plan(TEMPLATE, inputs))).toEqual([`error ${rule}`]);
  });

  it('shows nothing that is made from a secret', () => {
    const result = plan(
      `variable "key" { sensitive = true }
      variable "db_password" { default = "hunter3" }
      resource "demo_server" "a" {
        name  = "x-\${upper(var.key)}"
        zones = [for c in split("", var.db_password) : c]
        login = "hunter4"
      }
      output "login" { value = demo_server.a.login }`,
      { key: 'hunter2' },
    );
    expect(result.steps[0].properties).toEqual({ name: MASKED, zones: MASKED, login: MASKED });
    expect(JSON.stringify(result)).not.toMatch(/hunter/i);
  });

  it('enters local modules, and shows a remote one and an unknown count as one step each', () => {
    const { steps, outputs } = plan({
      'main.tf': `module "net" {\nsource = "./net"\nfor_each = toset(["a"])\nname = each.key\n}
        module "far" {\nsource = "example/far/demo"\nname = module.net["a"].name\n}
        resource "demo_server" "s" { count = module.far.size }
        output "o" { value = module.net }\n`,
      'net/main.tf':
        'variable "name" {}\nresource "demo_network" "n" { name = var.name }\noutput "name" { value = var.name }\n',
    });
    expect(steps.map(({ name, dependsOn }) => [name, dependsOn])).toEqual([
      ['module.net["a"].demo_network.n', []],
      ['module.far', ['module.net["a"].demo_network.n']],
      ['demo_server.s[*]', ['module.far']],
    ]);
    expect(outputs).toEqual({ o: { a: { name: 'a' } } });
  });
});

it('lets a list that is chosen beside a set be indexed', () => {
  const { findings } = plan(`variable "names" {
  type    = list(string)
  default = ["b", "a"]
}
output "o" { value = (true ? var.names : toset(["c"]))[0] }`);
  expect(findings).toEqual([]);
});

it('only warns of a null operand of && or ||', () => {
  expect(kinds(plan('output "o" { value = null || true }'))).toEqual(['warning value-type']);
});
