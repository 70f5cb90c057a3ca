name: ECS.VolumeExtendParam
kind: structure
service: ECS
unmarkedLists: true

summary:
  en: Further details of a disk's order.
  zh: 云硬盘订购的扩展参数。

fields:
  - name: resourceType
    type: string
    required: false
    description:
      en: The type of resource to order.
      zh: 所订购资源的类型。

  - name: resourceSpecCode
    type: string
    required: false
    description:
      en: The code of the disk specification to order.
      zh: 所订购云硬盘的规格编码。
    constraints: { values: [SATA, SAS, SSD] }

  - name: productId
    type: string
    required: false
    description:
      en: The ID of the product to order.
      zh: 所订购产品的 ID。

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-ecs-volumeextendparam.html
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/datatypes-ecs-volumeextendparam.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-ecs-volumeextendparam.html
