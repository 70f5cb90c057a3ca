name: WAF.Service
kind: structure
service: WAF
unmarkedLists: true

summary:
  en: The main product in a `WAF.service` order.
  zh: '`WAF.service` 订单中的主套餐。'

coverage:
  fields: partial
  note:
    en: Huawei's table was seen whole, but its own sample sets fields that the table leaves out, so there may be more.
    zh: 华为的字段表已完整见到，但官方样例设置了表中没有的字段，因此实际字段可能更多。

fields:
  - name: resourceType
    type: string
    required: true
    description:
      en: The code that identifies the product.
      zh: 产品的资源类型编码。
    constraints: { values: [hws.resource.type.waf] }

  - name: cloudServiceType
    inferred: true
    description:
      en: By its name, the code of the cloud service. Only Huawei's sample shows it.
      zh: 从名称看是云服务的类型编码，仅见于华为的样例。

  - name: resourceSpecCode
    inferred: true
    description:
      en: By its name, the code of the specification. Only Huawei's sample shows it.
      zh: 从名称看是规格编码，仅见于华为的样例。

  - name: isMainResource
    inferred: true
    description:
      en: By its name, whether this is the order's main resource. Only Huawei's sample shows it.
      zh: 从名称看表示是否为订单的主资源，仅见于华为的样例。

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-waf-service.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-waf-service.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-waf-service.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/waf-service.html
