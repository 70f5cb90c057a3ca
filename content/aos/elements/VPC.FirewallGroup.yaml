name: VPC.FirewallGroup
kind: element
service: VPC

summary:
  en: Filters the traffic of subnets with a network ACL.
  zh: 创建网络 ACL，过滤进出子网的流量。
description:
  en: It takes its rules from a `VPC.FirewallPolicy.Ingress` and a `VPC.FirewallPolicy.Egress`.
  zh: 其规则来自入方向策略 `VPC.FirewallPolicy.Ingress` 和出方向策略 `VPC.FirewallPolicy.Egress`。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_vpc_network_acl }

fields:
  - name: name
    type: string
    required: false
    description:
      en: The network ACL's name.
      zh: 网络 ACL 的名称。
    constraints: { maxLength: 255 }

  - name: description
    type: string
    required: false
    description:
      en: Your own description of the network ACL.
      zh: 网络 ACL 的描述信息。
    constraints: { maxLength: 255 }

  - name: egressFirewallPolicyId
    type: string
    references: VPC.FirewallPolicy.Egress
    required: false
    description:
      en: The ID of the outbound policy.
      zh: 出方向策略的 ID。

  - name: adminStateUp
    type: boolean
    required: false
    description:
      en: Whether the ACL is administratively up.
      zh: 网络 ACL 的管理状态是否为启用。

  - name: subnetId
    type: list(string)
    typeName: HuaweiCloud.VPC.Subnet.All.Id
    references: VPC.Subnet
    required: false
    description:
      en: The IDs of the subnets to filter.
      zh: 要关联的子网的 ID。
    constraints: { maxLength: 64, format: uuid }

  - name: ingressFirewallPolicyId
    type: string
    references: VPC.FirewallPolicy.Ingress
    required: false
    description:
      en: The ID of the inbound policy.
      zh: 入方向策略的 ID。

outputs:
  - name: refID
    type: string
    description:
      en: The network ACL's ID.
      zh: 网络 ACL 的 ID。

  - name: refName
    type: string
    description:
      en: The network ACL's name.
      zh: 网络 ACL 的名称。

relationships:
  - { kind: ConnectsTo, target: VPC.FirewallPolicy.Egress }
  - { kind: ConnectsTo, target: VPC.FirewallPolicy.Ingress }
  - { kind: ConnectsTo, target: VPC.Subnet }
requirementNames: [egressFirewallPolicyId, ingressFirewallPolicyId]

samples:
  - title:
      en: A network ACL for a web subnet
      zh: Web 子网的网络 ACL
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        vpc-cidr:
          type: string
          default: 192.168.0.0/16
          description: Address range of the VPC
        client-cidr:
          type: string
          default: 203.0.113.0/24
          description: Where clients connect from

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

        https-in:
          type: HuaweiCloud.VPC.FirewallRule
          properties:
            name: https-in
            action: ALLOW
            protocol: TCP
            sourceIpAddr: { get_input: client-cidr }
            destPort: '443'

        replies-out:
          type: HuaweiCloud.VPC.FirewallRule
          properties:
            name: replies-out
            action: ALLOW
            protocol: TCP
            sourcePort: '443'
            destIpAddr: { get_input: client-cidr }

        inbound:
          type: HuaweiCloud.VPC.FirewallPolicy.Ingress
          properties:
            name: web-inbound
            firewallRulesIds:
              - { get_attribute: [https-in, refID] }
          requirements:
            - firewallRulesIds: { node: https-in }

        outbound:
          type: HuaweiCloud.VPC.FirewallPolicy.Egress
          properties:
            name: web-outbound
            firewallRulesIds:
              - { get_attribute: [replies-out, refID] }
          requirements:
            - firewallRulesIds: { node: replies-out }

        acl:
          type: HuaweiCloud.VPC.FirewallGroup
          properties:
            name: web-acl
            adminStateUp: true
            subnetId:
              - { get_attribute: [subnet, refID] }
            ingressFirewallPolicyId: { get_reference: inbound }
            egressFirewallPolicyId: { get_reference: outbound }
          requirements:
            - subnetId: { node: subnet }
            - ingressFirewallPolicyId: { node: inbound }
            - egressFirewallPolicyId: { node: outbound }

      outputs:
        acl-id:
          value: { get_attribute: [acl, refID] }

sources:
  - https://support.huaweicloud.com/tr-aos/vpc-firewallgroup.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/vpc-firewallgroup.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/vpc-firewallgroup.html
  - https://support.huaweicloud.com/eu/tr-aos/vpc-firewallgroup.html
