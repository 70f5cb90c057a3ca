name: WAF.Bandwidth
kind: structure
service: WAF
unmarkedLists: true

summary:
  en: Extra bandwidth for a `WAF.service`.
  zh: '`WAF.service` 的带宽扩展包。'

fields:
  - name: resourceType
    type: string
    required: true
    description:
      en: The code that identifies the product.
      zh: 产品的资源类型编码。
    constraints: { values: [hws.resource.type.waf.bandwidth] }

  - name: resourceSize
    type: integer
    required: true
    description:
      en: How many to buy.
      zh: 购买数量。
    constraints: { min: 0, max: 65535 }

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-waf-bandwidth.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-waf-bandwidth.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-waf-bandwidth.html
