name: NAT.SNatRule
kind: element
service: NAT

summary:
  en: Sends a subnet's outgoing internet traffic through a NAT gateway.
  zh: 创建 SNAT 规则，使子网通过 NAT 网关访问公网。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_nat_snat_rule }

fields:
  - name: subnetId
    type: string
    typeName: HuaweiCloud.VPC.Subnet.Id
    references: VPC.Subnet
    required: true
    description:
      en: The ID of the subnet that gets internet access.
      zh: 要访问公网的子网的 ID。
    constraints: { maxLength: 64, format: uuid }

  - name: floatingIpId
    type: string
    typeName: HuaweiCloud.VPC.EIP.Id
    references: VPC.EIP
    required: true
    description:
      en: The ID of the elastic IP address that the traffic leaves from.
      zh: 出口弹性公网 IP 的 ID。

  - name: natGatewayId
    type: string
    references: NAT.Instance
    required: true
    description:
      en: The ID of the `NAT.Instance` to add the rule to.
      zh: 规则所属 NAT 网关（`NAT.Instance`）的 ID。
    constraints: { maxLength: 64, format: uuid }

outputs:
  - name: refID
    type: string
    description:
      en: The SNAT rule's ID.
      zh: SNAT 规则的 ID。

relationships:
  - { kind: ContainedIn, target: NAT.Instance }
  - { kind: ConnectsTo, target: VPC.EIP }
  - { kind: ConnectsTo, target: VPC.Subnet }
requirementNames: [natGatewayId]

samples:
  - title:
      en: Internet access for a private subnet
      zh: 让私有子网访问公网
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        vpc-cidr:
          type: string
          default: 192.168.0.0/16
          description: Address range of the VPC
        bandwidth:
          type: integer
          default: 5
          description: In Mbit/s

      node_templates:
        vpc:
          type: HuaweiCloud.VPC.VPC
          properties:
            name: demo-vpc
            cidr: { get_input: vpc-cidr }

        subnet:
          type: HuaweiCloud.VPC.Subnet
          properties:
            name: demo-subnet
            vpcId: { get_reference: vpc }
            cidr: 192.168.1.0/24
            gateway: 192.168.1.1
            dhcpEnable: true
          requirements:
            - vpcId: { node: vpc }

        address:
          type: HuaweiCloud.VPC.EIP
          properties:
            publicIP:
              type: 5_bgp
            bandwidth:
              name: demo-bandwidth
              shareType: PER
              chargeMode: traffic
              size: { get_input: bandwidth }

        nat:
          type: HuaweiCloud.NAT.Instance
          properties:
            name: demo-nat
            flavor: small
            vpcId: { get_reference: vpc }
            subnetId: { get_reference: subnet }
          requirements:
            - vpcId: { node: vpc }
            - subnetId: { node: subnet }

        snat:
          type: HuaweiCloud.NAT.SNatRule
          properties:
            natGatewayId: { get_reference: nat }
            subnetId: { get_reference: subnet }
            floatingIpId: { get_reference: address }
          requirements:
            - natGatewayId: { node: nat }
            - subnetId: { node: subnet }
            - floatingIpId: { node: address }

      outputs:
        address-ip:
          value: { get_attribute: [address, refIP] }

sources:
  - https://support.huaweicloud.com/tr-aos/nat-snatrule.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/nat-snatrule.html
  - https://support.huaweicloud.com/eu/tr-aos/nat-snatrule.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/nat-snatrule.html
