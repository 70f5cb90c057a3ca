name: WAF.Domain
kind: structure
service: WAF
unmarkedLists: true

summary:
  en: Extra domains for a `WAF.service`.
  zh: '`WAF.service` 的域名扩展包。'

coverage:
  fields: partial
  note:
    en: Huawei's table was seen whole, but its own sample sets fields that the table leaves out, so there may be more.
    zh: 华为的字段表已完整见到，但官方样例设置了表中没有的字段，因此实际字段可能更多。

fields:
  - name: resourceSize
    type: integer
    required: true
    description:
      en: How many to buy.
      zh: 购买数量。
    constraints: { min: 0, max: 65535 }

  - name: resourceType
    type: string
    required: true
    description:
      en: The code that identifies the product.
      zh: 产品的资源类型编码。
    constraints: { values: [hws.resource.type.waf.domain] }

  - name: cloudServiceType
    inferred: true
    description:
      en: By its name, the code of the cloud service. Only Huawei's sample shows it.
      zh: 从名称看是云服务的类型编码，仅见于华为的样例。

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-waf-domain.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-waf-domain.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/waf-service.html
