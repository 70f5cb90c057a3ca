name: VPC.FirewallPolicy.Ingress
kind: element
service: VPC

coverage:
  relationships: partial
  note:
    en: Only some of the relationships in Huawei's documentation were seen, so there may be more.
    zh: 华为文档中的关联关系只见到一部分，实际可能更多。

fields:
  - name: name
    type: string
    required: false
    constraints: { maxLength: 255 }

  - name: firewallRulesIds
    type: list(string)
    references: VPC.FirewallRule
    required: false

  - name: audited
    type: boolean
    required: false

  - name: description
    type: string
    required: false
    constraints: { maxLength: 255 }

outputs:
  - name: refID
    type: string

  - name: refName
    type: string

relationships:
  - { kind: ConnectsTo, target: VPC.FirewallRule }
requirementNames: [firewallRulesIds]

sources:
  - https://support.huaweicloud.com/tr-aos/vpc-firewallpolicy-ingress.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/vpc-firewallpolicy-ingress.html
