name: ECS.ExtendParam
kind: structure
service: ECS
unmarkedLists: true

summary:
  en: Further details of a server's order and backup.
  zh: 云服务器订购和备份的扩展参数。

fields:
  - name: CB_CSBS_BACKUP
    type: string
    required: false
    description:
      en: Details of the server's backup.
      zh: 云服务器的备份信息。

  - name: imageproductid
    type: string
    required: false
    description:
      en: The ID of the image's product.
      zh: 镜像的产品 ID。

  - name: productId
    type: string
    required: false
    description:
      en: The ID of the product to order.
      zh: 所订购产品的 ID。

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-ecs-extendparam.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-ecs-extendparam.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/datatypes-ecs-extendparam.html
