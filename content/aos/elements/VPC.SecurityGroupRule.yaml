name: VPC.SecurityGroupRule
kind: element
service: VPC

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
    constraints: { values: [egress, ingress] }

  - name: securityGroupId
    type: string
    typeName: HuaweiCloud.VPC.SecurityGroup.Id
    references: VPC.SecurityGroup
    required: true
    constraints: { format: uuid }

  - name: protocol
    type: string
    required: false
    constraints: { values: [ICMP, TCP, UDP] }

  - name: remoteSecurityGroupId
    type: string
    typeName: HuaweiCloud.VPC.SecurityGroup.Id
    references: VPC.SecurityGroup
    required: false

  - name: ethertype
    type: string
    required: false
    default: IPv4
    constraints: { values: [IPv4] }

  - name: remoteIpPrefix
    type: string
    required: false

  - name: maxPort
    type: integer
    required: false
    constraints: { min: 1, max: 65535 }

  - name: minPort
    type: integer
    required: false
    constraints: { min: 1, max: 65535 }

relationships:
  - { kind: ContainedIn, target: VPC.SecurityGroup }

sources:
  - https://support.huaweicloud.com/tr-aos/vpc-securitygrouprule.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/vpc-securitygrouprule.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/vpc-securitygrouprule.html
  - https://support.huaweicloud.com/eu/tr-aos/vpc-securitygrouprule.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/vpc-securitygrouprule.html
