name: ECS.PublicIP
kind: structure
service: ECS
unmarkedLists: true

fields:
  - name: eip
    type: object
    structure: ECS.EIP
    required: false

  - name: id
    type: string
    required: false
    constraints: { maxLength: 64, format: uuid }

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-ecs-publicip.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-ecs-publicip.html
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/datatypes-ecs-publicip.html
