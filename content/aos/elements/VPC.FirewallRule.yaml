name: VPC.FirewallRule
kind: element
service: VPC

fields:
  - name: name
    type: string
    required: false
    constraints: { maxLength: 255 }

  - name: enable
    type: boolean
    required: false
    default: true

  - name: protocol
    type: string
    required: false
    constraints: { values: [TCP, UDP, ICMP] }

  - name: description
    type: string
    required: false
    constraints: { maxLength: 255 }

  - name: sourceIpAddr
    type: string
    required: false

  - name: destIpAddr
    type: string
    required: false

  - name: ipVersion
    type: integer
    required: false
    default: 4
    constraints: { values: [4] }

  - name: sourcePort
    type: string
    required: false
    advisory:
      pattern: ^[0-9]{1,5}(:[0-9]{1,5})?$

  - name: action
    type: string
    required: false
    default: DENY
    constraints: { values: [ALLOW, DENY, REJECT] }

  - name: destPort
    type: string
    required: false
    advisory:
      pattern: ^[0-9]{1,5}(:[0-9]{1,5})?$

outputs:
  - name: refID
    type: string

relationships: []

sources:
  - https://support.huaweicloud.com/tr-aos/vpc-firewallrule.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/vpc-firewallrule.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/vpc-firewallrule.html
  - https://support.huaweicloud.com/eu/tr-aos/vpc-firewallrule.html
