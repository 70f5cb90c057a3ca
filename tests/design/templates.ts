// Templates with the habits that an edit must leave alone. Each comment with "keep" in it is outside every node.
import { parse } from 'yaml';

const BLOCK = `# keep: head
tosca_definitions_version: huaweicloud_tosca_version_1_0

inputs:
  # keep: inputs
  image: { type: string, default: 'abc' }

node_templates:
  # keep: network
  vpc:   # the network
    type: HuaweiCloud.VPC.VPC
    properties:
      name: "net"   # quoted
      cidr: 10.0.0.0/16

  # keep: subnet
  subnet:
    type: HuaweiCloud.VPC.Subnet
    properties: { vpcId: { get_reference: vpc }, dnsList: [10.0.0.2, 10.0.0.3] }
    requirements:
      - vpcId:
          node: vpc

  server:
    type: HuaweiCloud.ECS.CloudServer
    properties:
      imageId: { get_input: image }
      vpcId:
        get_attribute:
          - vpc
          - refID
      nics:
        - subnetId: { get_reference: 'subnet' }
          # between
          ipAddress: 10.0.0.9
        -
          subnetId: abc
      userData: |
        #!/bin/sh
        echo vpc
    requirements: [{ nics.subnetId: { node: subnet } }]
# keep: outputs
outputs:
  address:
    value: { concat: [{ get_attribute: [server, privateIps, 0] }, x] }
`;

export const ANCHORED = `tosca_definitions_version: huaweicloud_tosca_version_1_0
node_templates:
  vpc:
    type: HuaweiCloud.VPC.VPC
    properties:
      name: &label net
  one:
    type: HuaweiCloud.VPC.Subnet
    properties: &common
      vpcId: { get_reference: vpc }
      dnsList: [10.0.0.2]
  two:
    type: HuaweiCloud.VPC.Subnet
    properties:
      <<: *common
      name: *label
  three:
    type: HuaweiCloud.VPC.Subnet
    properties: *common
`;

const WIDE = `tosca_definitions_version: huaweicloud_tosca_version_1_0
node_templates:
    vpc:
        type: HuaweiCloud.VPC.VPC
        properties:
    subnet:
        type: HuaweiCloud.VPC.Subnet
        properties:
            vpcId: {get_reference: vpc}
            dnsList:
            - 10.0.0.2
        requirements:
        - vpcId: {node: vpc}`;

const FLOW = `{ tosca_definitions_version: huaweicloud_tosca_version_1_0,
  node_templates: {
    # keep: flow
    vpc: { type: HuaweiCloud.VPC.VPC }, # the network
    subnet: { type: HuaweiCloud.VPC.Subnet, properties: { vpcId: { get_reference: vpc }, } },
  } }
`;

export const BLUEPRINTS = {
  block: BLOCK,
  crlf: `\ufeff${BLOCK.replaceAll('\n', '\r\n')}`,
  wide: WIDE,
  flow: FLOW,
  anchored: ANCHORED,
  json: `${JSON.stringify(parse(BLOCK), null, '\t')}\n`,
  'json on one line': JSON.stringify(parse(BLOCK)),
};

const MODULE = `# keep: head
variable "secret" { sensitive = true }

/* keep: network */
resource "cloud_net" "main" { name = "main" }

// keep: subnet
resource cloud_net_subnet inner {
  net_id = cloud_net.main.id # the network
  cidr   = <<-TEXT
    10.0.0.0/24
  TEXT
}

resource "cloud_server" "web" {
  password = var.secret
  net_ids = [
    cloud_net.main.id, # first
    "other",
  ]
  tags = { team = "a", "net" = "in \${cloud_net.main.name}" }

  nic {
    subnet_id = cloud_net_subnet.inner.id
  }
  timeouts {}
  depends_on = [cloud_net.main]
}

# keep: outputs
output "id" {
  value = cloud_server.web.id
}
`;

export const MODULES = {
  plain: MODULE,
  'crlf and tabs': `\ufeff${MODULE.replaceAll('\n', '\r\n').replace(/^ {2}/gm, '\t').trimEnd()}`,
  empty: '',
};
