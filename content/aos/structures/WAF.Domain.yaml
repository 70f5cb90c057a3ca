name: WAF.Domain
kind: structure
service: WAF
unmarkedLists: true

coverage:
  fields: partial
  note:
    en: Huawei's table was seen whole, but its own sample sets fields that the table leaves out, so there may be more.
    zh: 华为的字段表已完整见到，但官方样例设置了表中没有的字段，因此实际字段可能更多。

fields:
  - name: resourceSize
    type: integer
    required: true
    constraints: { min: 0, max: 65535 }

  - name: resourceType
    type: string
    required: true
    constraints: { values: [hws.resource.type.waf.domain] }

  - name: cloudServiceType
    inferred: true

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-waf-domain.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-waf-domain.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/waf-service.html
