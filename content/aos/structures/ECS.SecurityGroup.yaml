name: ECS.SecurityGroup
kind: structure
service: ECS
unmarkedLists: true

summary:
  en: Puts a server in a security group.
  zh: 云服务器要加入的安全组。

fields:
  - name: id
    type: string
    typeName: HuaweiCloud.VPC.SecurityGroup.Id
    references: VPC.SecurityGroup
    required: true
    description:
      en: The ID of the security group, which must exist.
      zh: 已有安全组的 ID。
    constraints: { maxLength: 64, format: uuid }

sources:
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-ecs-securitygroup.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-ecs-securitygroup.html
  - https://support.huaweicloud.com/tr-aos/datatypes-ecs-securitygroup.html
