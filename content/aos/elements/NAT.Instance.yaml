name: NAT.Instance
kind: element
service: NAT

summary:
  en: Creates a NAT gateway, through which a VPC's servers can share public addresses.
  zh: 创建 NAT 网关，让 VPC 内的云服务器共用公网地址。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_nat_gateway }

fields:
  - name: name
    type: string
    required: true
    description:
      en: The NAT gateway's name.
      zh: NAT 网关的名称。
    constraints:
      minLength: 1
      maxLength: 64
      pattern: '[-_a-zA-Z0-9]*$'

  - name: subnetId
    type: string
    typeName: HuaweiCloud.VPC.Subnet.Id
    references: VPC.Subnet
    required: true
    description:
      en: The ID of the subnet that the NAT gateway is connected to.
      zh: NAT 网关所在子网的 ID。
    constraints: { maxLength: 64, format: uuid }

  - name: flavor
    type: string
    required: true
    default: small
    description:
      en: The NAT gateway's specification.
      zh: NAT 网关的规格。
    constraints: { values: [small, middle, large, xlarge] }

  - name: vpcId
    type: string
    typeName: HuaweiCloud.VPC.VPC.Id
    references: VPC.VPC
    required: true
    description:
      en: The ID of the VPC that the NAT gateway belongs to.
      zh: NAT 网关所属 VPC 的 ID。
    constraints: { maxLength: 64, format: uuid }
    rule:
      en: If this blueprint creates it, also list that element under `requirements`.
      zh: 若由本模板创建，还须在 `requirements` 中声明对该元素的依赖。

  - name: description
    type: string
    required: false
    description:
      en: Your own description of the NAT gateway.
      zh: NAT 网关的描述信息。
    constraints: { maxLength: 255 }
    rule:
      en: Huawei mentions support for ASCII letters and digits only.
      zh: 华为文档只提到支持英文字母和数字。

outputs:
  - name: refID
    type: string
    description:
      en: The NAT gateway's ID.
      zh: NAT 网关的 ID。

  - name: refName
    type: string
    description:
      en: The NAT gateway's name.
      zh: NAT 网关的名称。

relationships:
  - { kind: ContainedIn, target: VPC.VPC }
  - { kind: ConnectsTo, target: VPC.Subnet }

samples:
  - title:
      en: A small NAT gateway
      zh: 小型 NAT 网关
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        vpc-cidr:
          type: string
          default: 192.168.0.0/16
          description: Address range of the VPC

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

      outputs:
        nat-id:
          value: { get_attribute: [nat, refID] }

sources:
  - https://support.huaweicloud.com/tr-aos/nat-instance.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/nat-instance.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/nat-instance.html
  - https://support.huaweicloud.com/eu/tr-aos/nat-instance.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/nat-instance.html
