name: DBSS.Instance
kind: element
service: DBSS

summary:
  en: Buys database firewall, audit or data masking from Database Security Service.
  zh: 购买数据库安全服务实例，提供数据库防火墙、审计或脱敏能力。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_dbss_instance }

coverage:
  relationships: none
  note:
    en: Huawei's list of relationships was not seen.
    zh: 未见到华为文档中的关联关系列表。

fields:
  - name: name
    type: string
    required: true
    description:
      en: The name of the instance's server.
      zh: 实例所用云服务器的名称。

  - name: vpcId
    type: string
    typeName: HuaweiCloud.VPC.VPC.Id
    references: VPC.VPC
    required: true
    description:
      en: The ID of the protected VPC.
      zh: 受防护 VPC 的 ID。

  - name: resourceSpecCode
    type: string
    required: true
    description:
      en: Which feature set to buy, and at what level.
      zh: 所购产品的功能类别和规格。
    constraints:
      values:
        - dbss.firewall.low
        - dbss.firewall.medium
        - dbss.firewall.high
        - dbss.audit.low
        - dbss.audit.medium
        - dbss.audit.high
        - dbss.desensitization.low
        - dbss.desensitization.medium
        - dbss.desensitization.high
        - dbss.all.low
        - dbss.all.medium
        - dbss.all.high

  - name: securityGroups
    type: list(object)
    structure: ECS.SecurityGroup
    required: true
    description:
      en: The security groups that the server is in.
      zh: 云服务器所属的安全组。

  - name: nics
    type: list(object)
    structure: ECS.NICS
    required: true
    description:
      en: The server's network interfaces.
      zh: 云服务器的网卡。
    constraints: { minItems: 1, maxItems: 12 }

  - name: availabilityZone1
    type: string
    typeName: HuaweiCloud.ECS.AvailabilityZone.Name
    required: true
    description:
      en: The zone of the active server.
      zh: 主节点所在的可用区。

  - name: availabilityZone2
    type: string
    typeName: HuaweiCloud.ECS.AvailabilityZone.Name
    required: true
    description:
      en: The zone of the standby server.
      zh: 备节点所在的可用区。

  - name: hxPassword
    type: string
    typeName: secret
    required: true
    sensitive: true
    description:
      en: The password of the Hx console.
      zh: Hx 控制台的登录密码。

  - name: comment
    type: string
    required: false
    description:
      en: Your own remarks on the instance.
      zh: 实例的备注。

  - name: periodType
    type: string
    typeName: HuaweiCloud.Common.PeriodType
    required: false
    default: month
    description:
      en: Whether you subscribe by the month or by the year.
      zh: 按月还是按年订购。
    constraints: { values: [month, year] }

  - name: periodNum
    typeName: HuaweiCloud.Common.PeriodNum
    required: false
    default: 1
    description:
      en: The number of months or years to subscribe for.
      zh: 订购的月数或年数。

  - name: publicIp
    type: object
    structure: ECS.PublicIP
    required: false
    default: {}
    description:
      en: An elastic IP address to create or reuse for the server.
      zh: 为云服务器新建或绑定的弹性公网 IP。
    rule:
      en: Without it, the server has none.
      zh: 不设置则不使用弹性公网 IP。

  - name: subscriptionNum
    type: integer
    required: false
    default: 1
    description:
      en: How many instances to buy.
      zh: 购买数量。
    constraints: { values: [1] }

outputs:
  - name: refID
    type: string
    description:
      en: The instance's ID.
      zh: 实例的 ID。

samples:
  - title:
      en: One month of database audit
      zh: 订购一个月的数据库审计
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        vpc-cidr:
          type: string
          default: 192.168.0.0/16
          description: Address range of the VPC
        console-password:
          type: password
          description: Password of the console
        zone:
          type: HuaweiCloud.ECS.AvailabilityZone.Name
          default: cn-north-4a
          description: An availability zone of your region
        standby-zone:
          type: HuaweiCloud.ECS.AvailabilityZone.Name
          default: cn-north-4b
          description: Another availability zone

      node_templates:
        vpc:
          type: HuaweiCloud.VPC.VPC
          properties:
            name: demo-vpc
            cidr: { get_input: vpc-cidr }

        subnet:
          type: HuaweiCloud.VPC.Subnet
          properties:
            name: demo-subnet
            vpcId: { get_reference: vpc }
            cidr: 192.168.1.0/24
            gateway: 192.168.1.1
            dhcpEnable: true
          requirements:
            - vpcId: { node: vpc }

        firewall:
          type: HuaweiCloud.VPC.SecurityGroup
          properties:
            name: demo-security-group

        audit:
          type: HuaweiCloud.DBSS.Instance
          properties:
            name: database-audit
            resourceSpecCode: dbss.audit.low
            periodType: month
            periodNum: 1
            hxPassword: { get_input: console-password }
            availabilityZone1: { get_input: zone }
            availabilityZone2: { get_input: standby-zone }
            vpcId: { get_reference: vpc }
            nics:
              - subnetId: { get_reference: subnet }
            securityGroups:
              - id: { get_reference: firewall }
          requirements:
            - vpcId: { node: vpc }
            - nics.subnetId: { node: subnet }
            - securityGroups.id: { node: firewall }

      outputs:
        audit-id:
          value: { get_attribute: [audit, refID] }

sources:
  - https://support.huaweicloud.com/tr-aos/dbss-instance.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/dbss-instance.html
  - https://support.huaweicloud.com/eu/tr-aos/dbss-instance.html
