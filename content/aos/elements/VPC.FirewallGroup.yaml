name: VPC.FirewallGroup
kind: element
service: VPC

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_vpc_network_acl }

fields:
  - name: name
    type: string
    required: false
    constraints: { maxLength: 255 }

  - name: description
    type: string
    required: false
    constraints: { maxLength: 255 }

  - name: egressFirewallPolicyId
    type: string
    references: VPC.FirewallPolicy.Egress
    required: false

  - name: adminStateUp
    type: boolean
    required: false

  - name: subnetId
    type: list(string)
    typeName: HuaweiCloud.VPC.Subnet.All.Id
    references: VPC.Subnet
    required: false
    constraints: { maxLength: 64, format: uuid }

  - name: ingressFirewallPolicyId
    type: string
    references: VPC.FirewallPolicy.Ingress
    required: false

outputs:
  - name: refID
    type: string

  - name: refName
    type: string

relationships:
  - { kind: ConnectsTo, target: VPC.FirewallPolicy.Egress }
  - { kind: ConnectsTo, target: VPC.FirewallPolicy.Ingress }
  - { kind: ConnectsTo, target: VPC.Subnet }
requirementNames: [egressFirewallPolicyId, ingressFirewallPolicyId]

sources:
  - https://support.huaweicloud.com/tr-aos/vpc-firewallgroup.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/vpc-firewallgroup.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/vpc-firewallgroup.html
  - https://support.huaweicloud.com/eu/tr-aos/vpc-firewallgroup.html
