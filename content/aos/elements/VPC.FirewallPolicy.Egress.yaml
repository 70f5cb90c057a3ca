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

sources:
  - https://support.huaweicloud.com/tr-aos/vpc-firewallpolicy-egress.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/vpc-firewallpolicy-egress.html
  - https://support.huaweicloud.com/eu/tr-aos/vpc-firewallpolicy-egress.html
