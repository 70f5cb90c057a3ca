name: ECS.SecurityGroup
kind: structure
service: ECS
unmarkedLists: true

fields:
  - name: id
    type: string
    typeName: HuaweiCloud.VPC.SecurityGroup.Id
    references: VPC.SecurityGroup
    required: true
    constraints: { maxLength: 64, format: uuid }

sources:
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-ecs-securitygroup.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-ecs-securitygroup.html
  - https://support.huaweicloud.com/tr-aos/datatypes-ecs-securitygroup.html
