name: VPC.SecurityGroupRule
kind: element
service: VPC

summary:
  en: Lets one kind of traffic into or out of a security group.
  zh: 为安全组添加一条入方向或出方向规则。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_networking_secgroup_rule }

coverage:
  outputs: none
  note:
    en: Huawei's list of outputs was not seen.
    zh: 未见到华为文档中的输出列表。

fields:
  - name: direction
    type: string
    required: true
    default: ingress
    description:
      en: '`ingress` for traffic that comes in, `egress` for traffic that goes out.'
      zh: '`ingress` 为入方向，`egress` 为出方向。'
    constraints: { values: [egress, ingress] }

  - name: securityGroupId
    type: string
    typeName: HuaweiCloud.VPC.SecurityGroup.Id
    references: VPC.SecurityGroup
    required: true
    description:
      en: The ID of the security group to add the rule to.
      zh: 规则所属安全组的 ID。
    constraints: { format: uuid }
    rule:
      en: It must be an existing group of your own tenant.
      zh: 须为本租户下已存在的安全组。

  - name: protocol
    type: string
    required: false
    description:
      en: The protocol that the rule covers. Omit it to cover all.
      zh: 规则匹配的协议，不设置表示所有协议。
    constraints: { values: [ICMP, TCP, UDP] }

  - name: remoteSecurityGroupId
    type: string
    typeName: HuaweiCloud.VPC.SecurityGroup.Id
    references: VPC.SecurityGroup
    required: false
    description:
      en: The peer, as the ID of a security group.
      zh: 对端安全组的 ID。
    rule:
      en: Do not also set `remoteIpPrefix`.
      zh: 不能与 `remoteIpPrefix` 同时设置。

  - name: ethertype
    type: string
    required: false
    default: IPv4
    description:
      en: The version of IP that the rule covers.
      zh: 规则适用的 IP 协议版本。
    constraints: { values: [IPv4] }

  - name: remoteIpPrefix
    type: string
    required: false
    description:
      en: The peer, by address.
      zh: 对端地址。
    rule:
      en: Write one IP address or one CIDR block, and do not also set `remoteSecurityGroupId`.
      zh: 填写单个 IP 地址或网段；不能与 `remoteSecurityGroupId` 同时设置。

  - name: maxPort
    type: integer
    required: false
    description:
      en: The last port that the rule covers. Omit it to cover all.
      zh: 结束端口，不设置表示所有端口。
    constraints: { min: 1, max: 65535 }
    rule:
      en: It cannot be below `minPort`, except with `ICMP`, whose values are in the VPC API reference.
      zh: 不能小于 `minPort`；协议为 `ICMP` 时除外，其取值见 VPC API 参考。

  - name: minPort
    type: integer
    required: false
    description:
      en: The first port that the rule covers. Omit it to cover all.
      zh: 起始端口，不设置表示所有端口。
    constraints: { min: 1, max: 65535 }
    rule:
      en: It cannot be above `maxPort`. The values for `ICMP` are in the VPC API reference.
      zh: 不能大于 `maxPort`；协议为 `ICMP` 时的取值见 VPC API 参考。

relationships:
  - { kind: ContainedIn, target: VPC.SecurityGroup }

samples:
  - title:
      en: Let HTTPS in from one network
      zh: 允许指定网段的 HTTPS 访问
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        client-cidr:
          type: string
          default: 203.0.113.0/24
          description: Where clients connect from

      node_templates:
        firewall:
          type: HuaweiCloud.VPC.SecurityGroup
          properties:
            name: demo-security-group

        allow-https:
          type: HuaweiCloud.VPC.SecurityGroupRule
          properties:
            securityGroupId: { get_reference: firewall }
            direction: ingress
            protocol: TCP
            minPort: 443
            maxPort: 443
            remoteIpPrefix: { get_input: client-cidr }
          requirements:
            - securityGroupId: { node: firewall }

      outputs:
        firewall-id:
          value: { get_attribute: [firewall, refID] }

sources:
  - https://support.huaweicloud.com/tr-aos/vpc-securitygrouprule.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/vpc-securitygrouprule.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/vpc-securitygrouprule.html
  - https://support.huaweicloud.com/eu/tr-aos/vpc-securitygrouprule.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/vpc-securitygrouprule.html
