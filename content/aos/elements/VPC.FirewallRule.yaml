name: VPC.FirewallRule
kind: element
service: VPC

summary:
  en: Allows or denies one kind of traffic in a network ACL policy.
  zh: 创建网络 ACL 规则，允许或拒绝某类流量。

fields:
  - name: name
    type: string
    required: false
    description:
      en: The rule's name.
      zh: 规则的名称。
    constraints: { maxLength: 255 }

  - name: enable
    type: boolean
    required: false
    default: true
    description:
      en: Turns the rule on or off.
      zh: 是否启用该规则。

  - name: protocol
    type: string
    required: false
    description:
      en: The protocol that the rule covers. Omit it to cover all.
      zh: 规则匹配的协议，不设置表示所有协议。
    constraints: { values: [TCP, UDP, ICMP] }

  - name: description
    type: string
    required: false
    description:
      en: Your own description of the rule.
      zh: 规则的描述信息。
    constraints: { maxLength: 255 }

  - name: sourceIpAddr
    type: string
    required: false
    description:
      en: The source IP address or CIDR block.
      zh: 源 IP 地址或网段。

  - name: destIpAddr
    type: string
    required: false
    description:
      en: The destination IP address or CIDR block.
      zh: 目的 IP 地址或网段。

  - name: ipVersion
    type: integer
    required: false
    default: 4
    description:
      en: The version of IP that the rule covers.
      zh: 规则适用的 IP 协议版本。
    constraints: { values: [4] }

  - name: sourcePort
    type: string
    required: false
    description:
      en: The source port or port range.
      zh: 源端口或端口范围。
    advisory:
      pattern: ^[0-9]{1,5}(:[0-9]{1,5})?$
    rule:
      en: Write a port between 1 and 65535, or a range such as `8000:8080`.
      zh: 填写 1 至 65535 之间的端口，或 `8000:8080` 形式的端口范围。

  - name: action
    type: string
    required: false
    default: DENY
    description:
      en: Whether the traffic is allowed, denied or rejected.
      zh: 对匹配的流量执行的动作。
    constraints: { values: [ALLOW, DENY, REJECT] }

  - name: destPort
    type: string
    required: false
    description:
      en: The destination port or port range.
      zh: 目的端口或端口范围。
    advisory:
      pattern: ^[0-9]{1,5}(:[0-9]{1,5})?$
    rule:
      en: Write a port between 1 and 65535, or a range such as `8000:8080`.
      zh: 填写 1 至 65535 之间的端口，或 `8000:8080` 形式的端口范围。

outputs:
  - name: refID
    type: string
    description:
      en: The rule's ID.
      zh: 规则的 ID。

relationships: []

samples:
  - title:
      en: A rule that allows HTTPS
      zh: 允许 HTTPS 的规则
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

      outputs:
        https-in-id:
          value: { get_attribute: [https-in, refID] }

sources:
  - https://support.huaweicloud.com/tr-aos/vpc-firewallrule.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/vpc-firewallrule.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/vpc-firewallrule.html
  - https://support.huaweicloud.com/eu/tr-aos/vpc-firewallrule.html
