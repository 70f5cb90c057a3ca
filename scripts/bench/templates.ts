const repeated = (times: number, part: (index: number) => string): string =>
  Array.from({ length: times }, (_, index) => part(index)).join('');

/** A blueprint of that many networks, each with a subnet. */
export function blueprintOf(networks: number): string {
  const network = (index: number): string => `  vpc-${index}:
    type: HuaweiCloud.VPC.VPC
    properties:
      name: vpc-${index}
      cidr: 192.168.0.0/16
  subnet-${index}:
    type: HuaweiCloud.VPC.Subnet
    properties:
      vpcId: {get_reference: vpc-${index}}
      cidr: 192.168.1.0/24
    requirements:
      - vpcId: {node: vpc-${index}}
`;
  return `tosca_definitions_version: huaweicloud_tosca_version_1_0\nnode_templates:\n${repeated(networks, network)}`;
}

/** The same in HCL. */
export function moduleOf(networks: number): string {
  return repeated(
    networks,
    (index) => `resource "huaweicloud_vpc" "vpc_${index}" {
  name = "vpc-${index}"
  cidr = "192.168.0.0/16"
}
resource "huaweicloud_vpc_subnet" "subnet_${index}" {
  name       = "subnet-${index}"
  vpc_id     = huaweicloud_vpc.vpc_${index}.id
  cidr       = "192.168.1.0/24"
  gateway_ip = "192.168.1.1"
}
`,
  );
}
