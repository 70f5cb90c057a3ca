name: VPC.SecurityGroup
kind: element
service: VPC

summary:
  en: Creates a security group, which controls traffic to and from the servers in it.
  zh: 创建安全组，控制组内云服务器的出入流量。
description:
  en: Add its rules with `VPC.SecurityGroupRule`.
  zh: 规则请用 `VPC.SecurityGroupRule` 添加。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_networking_secgroup }

fields:
  - name: name
    type: string
    required: false
    description:
      en: The security group's name.
      zh: 安全组的名称。
    constraints: { minLength: 1, maxLength: 64 }
    advisory:
      pattern: '^[-_.a-zA-Z0-9\u4e00-\u9fa5]*$'
    rule:
      en: The international and European English editions do not allow Chinese characters.
      zh: 国际站和欧洲站的英文版文档不允许使用汉字。

outputs:
  - name: refID
    type: string
    description:
      en: The security group's ID.
      zh: 安全组的 ID。

  - name: refName
    type: string
    description:
      en: The security group's name.
      zh: 安全组的名称。

relationships:
  - { kind: ContainedIn, target: VPC.VPC }

samples:
  - title:
      en: A security group for web servers
      zh: Web 服务器的安全组
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        client-cidr:
          type: string
          default: 203.0.113.0/24
          description: Where clients connect from

      node_templates:
        firewall:
          type: HuaweiCloud.VPC.SecurityGroup
          properties:
            name: demo-security-group

        allow-https:
          type: HuaweiCloud.VPC.SecurityGroupRule
          properties:
            securityGroupId: { get_reference: firewall }
            direction: ingress
            protocol: TCP
            minPort: 443
            maxPort: 443
            remoteIpPrefix: { get_input: client-cidr }
          requirements:
            - securityGroupId: { node: firewall }

      outputs:
        firewall-id:
          value: { get_attribute: [firewall, refID] }

sources:
  - https://support.huaweicloud.com/tr-aos/vpc-securitygroup.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/vpc-securitygroup.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/vpc-securitygroup.html
  - https://support.huaweicloud.com/eu/tr-aos/vpc-securitygroup.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/vpc-securitygroup.html
