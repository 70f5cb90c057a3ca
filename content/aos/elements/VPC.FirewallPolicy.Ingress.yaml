name: VPC.FirewallPolicy.Ingress
kind: element
service: VPC

summary:
  en: Collects the inbound rules of a network ACL.
  zh: 创建网络 ACL 的入方向策略。

coverage:
  relationships: partial
  note:
    en: Only some of the relationships in Huawei's documentation were seen, so there may be more.
    zh: 华为文档中的关联关系只见到一部分，实际可能更多。

fields:
  - name: name
    type: string
    required: false
    description:
      en: The policy's name.
      zh: 策略的名称。
    constraints: { maxLength: 255 }

  - name: firewallRulesIds
    type: list(string)
    references: VPC.FirewallRule
    required: false
    description:
      en: 'The policy''s rules: the ID of each `VPC.FirewallRule`.'
      zh: 策略包含的各条规则（`VPC.FirewallRule`）的 ID。

  - name: audited
    type: boolean
    required: false
    description:
      en: Whether the policy has been audited.
      zh: 策略是否已审计。

  - name: description
    type: string
    required: false
    description:
      en: Your own description of the policy.
      zh: 策略的描述信息。
    constraints: { maxLength: 255 }

outputs:
  - name: refID
    type: string
    description:
      en: The policy's ID.
      zh: 策略的 ID。

  - name: refName
    type: string
    description:
      en: The policy's name.
      zh: 策略的名称。

relationships:
  - { kind: ConnectsTo, target: VPC.FirewallRule }
requirementNames: [firewallRulesIds]

samples:
  - title:
      en: An inbound policy for HTTPS
      zh: 放通 HTTPS 的入方向策略
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        client-cidr:
          type: string
          default: 203.0.113.0/24
          description: Where clients connect from

      node_templates:
        https-in:
          type: HuaweiCloud.VPC.FirewallRule
          properties:
            name: https-in
            action: ALLOW
            protocol: TCP
            sourceIpAddr: { get_input: client-cidr }
            destPort: '443'

        inbound:
          type: HuaweiCloud.VPC.FirewallPolicy.Ingress
          properties:
            name: web-inbound
            firewallRulesIds:
              - { get_attribute: [https-in, refID] }
          requirements:
            - firewallRulesIds: { node: https-in }

      outputs:
        inbound-id:
          value: { get_attribute: [inbound, refID] }

sources:
  - https://support.huaweicloud.com/tr-aos/vpc-firewallpolicy-ingress.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/vpc-firewallpolicy-ingress.html
