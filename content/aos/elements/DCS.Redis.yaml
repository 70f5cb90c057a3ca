name: DCS.Redis
kind: element
service: DCS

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
    constraints: { format: uuid }

  - name: capacity
    type: number
    required: true
    default: 2
    constraints:
      values: [0.125, 0.25, 0.5, 1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024]

  - name: name
    type: string
    advisory:
      pattern: ^[A-Za-z][A-Za-z0-9_-]*$

  - name: description
    type: string
    required: false
    constraints: { maxLength: 1024 }

  - name: securityGroupId
    type: string
    typeName: HuaweiCloud.VPC.SecurityGroup.Id
    references: VPC.SecurityGroup

  - name: availablityZone1
    type: string
    typeName: HuaweiCloud.ECS.AvailabilityZone.Name
    required: false

  - name: instanceMode
    type: string
    default: single

  - name: availablityZone2
    type: string
    typeName: HuaweiCloud.ECS.AvailabilityZone.Name

sources:
  - https://support.huaweicloud.com/tr-aos/dcs-redis.html
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/dcs-redis.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/dcs-redis.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/dcs-redis.html
  - https://huaweicloud.com/s/JeWFrOacieS6keW5s-WPsCDlvLnmgKfkupHmnI3liqHlmagl/t_30_p_5/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
