name: ECS.VolumeExtendParam
kind: structure
service: ECS
unmarkedLists: true

fields:
  - name: resourceType
    type: string
    required: false

  - name: resourceSpecCode
    type: string
    required: false
    constraints: { values: [SATA, SAS, SSD] }

  - name: productId
    type: string
    required: false

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-ecs-volumeextendparam.html
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/datatypes-ecs-volumeextendparam.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-ecs-volumeextendparam.html
