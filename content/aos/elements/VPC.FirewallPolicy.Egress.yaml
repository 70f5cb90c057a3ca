name: VPC.FirewallPolicy.Egress
kind: element
service: VPC

summary:
  en: Collects the outbound rules of a network ACL.
  zh: 创建网络 ACL 的出方向策略。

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
      en: An outbound policy for HTTPS replies
      zh: 放通 HTTPS 响应的出方向策略
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        client-cidr:
          type: string
          default: 203.0.113.0/24
          description: Where clients connect from

      node_templates:
        replies-out:
          type: HuaweiCloud.VPC.FirewallRule
          properties:
            name: replies-out
            action: ALLOW
            protocol: TCP
            sourcePort: '443'
            destIpAddr: { get_input: client-cidr }

        outbound:
          type: HuaweiCloud.VPC.FirewallPolicy.Egress
          properties:
            name: web-outbound
            firewallRulesIds:
              - { get_attribute: [replies-out, refID] }
          requirements:
            - firewallRulesIds: { node: replies-out }

      outputs:
        outbound-id:
          value: { get_attribute: [outbound, refID] }

sources:
  - https://support.huaweicloud.com/tr-aos/vpc-firewallpolicy-egress.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/vpc-firewallpolicy-egress.html
  - https://support.huaweicloud.com/eu/tr-aos/vpc-firewallpolicy-egress.html
