name: ECS.ServerTags
kind: structure
service: ECS
unmarkedLists: true

fields:
  - name: key
    type: string
    required: true
    advisory:
      minLength: 1
      maxLength: 36
      pattern: '^[^\x00-\x1f=*<>\\,|/]*$'

  - name: value
    type: string
    required: true
    advisory:
      maxLength: 43
      pattern: '^[^\x00-\x1f=*<>\\,|/]*$'

sources:
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-ecs-servertags.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-ecs-servertags.html
