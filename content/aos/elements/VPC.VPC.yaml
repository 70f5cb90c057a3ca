name: VPC.VPC
kind: element
service: VPC

summary:
  en: Creates a Virtual Private Cloud, the isolated network that most other resources need.
  zh: 创建虚拟私有云，为其他云资源提供隔离的网络。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_vpc }

fields:
  - name: name
    type: string
    required: true
    default: ''
    description:
      en: The VPC's name.
      zh: VPC 的名称。
    constraints: { maxLength: 64 }
    rule:
      en: Use letters, digits, Chinese characters, `_`, `-` and `.`, and a name that your account's other VPCs do not have. If it is empty, one is generated.
      zh: 可使用字母、数字、汉字、`_`、`-` 和 `.`，同一账号下不能重名；为空则自动生成。

  - name: cidr
    type: string
    required: true
    default: 192.168.0.0/16
    description:
      en: The VPC's address range, as a CIDR block. Its subnets divide it.
      zh: VPC 的网段，采用 CIDR 格式，子网从中划分。
    constraints: { format: cidr }
    rule:
      en: Choose a block of `/24` or larger within `10.0.0.0/8`, `172.16.0.0/12` or `192.168.0.0/16`.
      zh: 须位于 `10.0.0.0/8`、`172.16.0.0/12` 或 `192.168.0.0/16` 之内，掩码长度不超过 24。

outputs:
  - name: refID
    type: string
    description:
      en: The VPC's ID.
      zh: VPC 的 ID。

  - name: refName
    type: string
    description:
      en: The VPC's name.
      zh: VPC 的名称。

relationships: []

samples:
  - title:
      en: A private network
      zh: 创建私有网络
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

      outputs:
        vpc-id:
          value: { get_attribute: [vpc, refID] }

sources:
  - https://support.huaweicloud.com/intl/en-us/tr-aos/vpc-vpc.html
  - https://support.huaweicloud.com/eu/tr-aos/vpc-vpc.html
