name: VSS.Resource
kind: structure
service: VSS
unmarkedLists: true

coverage:
  fields: partial
  note:
    en: Huawei's table was seen whole, but its own sample sets fields that the table leaves out, so there may be more.
    zh: 华为的字段表已完整见到，但官方样例设置了表中没有的字段，因此实际字段可能更多。

fields:
  - name: resourceSpecCode
    type: string
    required: true
    constraints: { values: [webscan.professional] }

  - name: resourceSize
    type: integer
    required: true
    constraints: { min: 1, max: 65535 }

  - name: cloudServiceType
    inferred: true

  - name: resourceType
    inferred: true

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-vss-resource.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-vss-resource.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-vss-resource.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-vss-resource.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/vss-webScan.html
