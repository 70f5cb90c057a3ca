name: VPC.FirewallPolicy.Egress
kind: element
service: VPC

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
  - https://support.huaweicloud.com/tr-aos/vpc-firewallpolicy-egress.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/vpc-firewallpolicy-egress.html
  - https://support.huaweicloud.com/eu/tr-aos/vpc-firewallpolicy-egress.html
