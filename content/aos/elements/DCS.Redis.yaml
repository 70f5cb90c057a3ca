name: DCS.Redis
kind: element
service: DCS

summary:
  en: Creates a Redis instance on Distributed Cache Service.
  zh: 在分布式缓存服务中创建 Redis 实例。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_dcs_instance }

coverage:
  fields: partial
  outputs: none
  relationships: none
  note:
    en: Only some of the properties in Huawei's documentation were seen, so there may be more. Its lists of outputs and relationships were not seen.
    zh: 华为文档中的属性只见到一部分，实际可能更多。未见到输出和关联关系列表。

fields:
  - name: vpcId
    type: string
    typeName: HuaweiCloud.VPC.VPC.Id
    references: VPC.VPC
    required: true
    description:
      en: The ID of the VPC that the instance belongs to.
      zh: 实例所属 VPC 的 ID。
    constraints: { format: uuid }

  - name: capacity
    type: number
    required: true
    default: 2
    description:
      en: How much the cache can hold. The default is from the English and Abu Dhabi editions, which take whole numbers only.
      zh: 缓存容量。默认值出自英文版和阿布扎比版文档，这两个版本只接受整数。
    constraints:
      values: [0.125, 0.25, 0.5, 1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024]
    rule:
      en: The mode narrows the choice. A single node or a primary/standby pair takes a power of two between 0.125 and 64, read/write splitting one between 1 and 64, and a cluster any allowed value of 4 or more. Abu Dhabi has only the powers of two between 2 and 1024.
      zh: 可选值取决于实例类型：单机和主备为 0.125 至 64 之间 2 的幂，读写分离为 1 至 64 之间 2 的幂，集群为不小于 4 的任一可选值。阿布扎比区域只支持 2 至 1024 之间 2 的幂。

  - name: name
    type: string
    description:
      en: The instance's name.
      zh: 实例的名称。
    advisory:
      pattern: ^[A-Za-z][A-Za-z0-9_-]*$

  - name: description
    type: string
    required: false
    description:
      en: Your own description of the instance.
      zh: 实例的描述信息。
    constraints: { maxLength: 1024 }

  - name: securityGroupId
    type: string
    typeName: HuaweiCloud.VPC.SecurityGroup.Id
    references: VPC.SecurityGroup
    description:
      en: The ID of the security group that filters the instance's traffic.
      zh: 实例所用安全组的 ID。

  - name: availablityZone1
    type: string
    typeName: HuaweiCloud.ECS.AvailabilityZone.Name
    required: false
    description:
      en: The instance's first availability zone. Write the name just so, with no `i` after the `b`.
      zh: 实例的第一个可用区。属性名确实少一个 `i`，须照此书写。

  - name: instanceMode
    type: string
    default: single
    description:
      en: How the instance's nodes are arranged.
      zh: 实例类型。
    rule:
      en: Abu Dhabi has `single`, `HA` and `cluster`. The values for China are unknown, though its edition speaks of read/write splitting too.
      zh: 阿布扎比区域支持 `single`、`HA` 和 `cluster`。中国站的取值未知，但其文档还提到读写分离。

  - name: availablityZone2
    type: string
    typeName: HuaweiCloud.ECS.AvailabilityZone.Name
    description:
      en: The instance's second availability zone. Write the name just so, with no `i` after the `b`.
      zh: 实例的第二个可用区。属性名确实少一个 `i`，须照此书写。
    rule:
      en: A primary/standby pair needs it, and it cannot be the same as `availablityZone1`.
      zh: 主备实例必须设置，且不能与 `availablityZone1` 相同。

samples:
  - title:
      en: A single-node cache for sessions
      zh: 用于保存会话的单机缓存
    description:
      en: Not all of this element's properties are known, so the service may ask for more than this sets.
      zh: 该元素的属性并未全部收录，实际部署时可能还需设置其他属性。
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        vpc-cidr:
          type: string
          default: 192.168.0.0/16
          description: Address range of the VPC
        zone:
          type: HuaweiCloud.ECS.AvailabilityZone.Name
          default: cn-north-4a
          description: An availability zone of your region

      node_templates:
        vpc:
          type: HuaweiCloud.VPC.VPC
          properties:
            name: demo-vpc
            cidr: { get_input: vpc-cidr }

        firewall:
          type: HuaweiCloud.VPC.SecurityGroup
          properties:
            name: demo-security-group

        cache:
          type: HuaweiCloud.DCS.Redis
          properties:
            name: sessions
            instanceMode: single
            capacity: 2
            availablityZone1: { get_input: zone }
            vpcId: { get_reference: vpc }
            securityGroupId: { get_reference: firewall }
          requirements:
            - vpcId: { node: vpc }
            - securityGroupId: { node: firewall }

sources:
  - https://support.huaweicloud.com/tr-aos/dcs-redis.html
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/dcs-redis.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/dcs-redis.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/dcs-redis.html
  - https://huaweicloud.com/s/JeWFrOacieS6keW5s-WPsCDlvLnmgKfkupHmnI3liqHlmagl/t_30_p_5/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
