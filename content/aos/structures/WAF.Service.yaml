name: WAF.Service
kind: structure
service: WAF
unmarkedLists: true

coverage:
  fields: partial
  note:
    en: Huawei's table was seen whole, but its own sample sets fields that the table leaves out, so there may be more.
    zh: 华为的字段表已完整见到，但官方样例设置了表中没有的字段，因此实际字段可能更多。

fields:
  - name: resourceType
    type: string
    required: true
    constraints: { values: [hws.resource.type.waf] }

  - name: cloudServiceType
    inferred: true

  - name: resourceSpecCode
    inferred: true

  - name: isMainResource
    inferred: true

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-waf-service.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-waf-service.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-waf-service.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/waf-service.html
