name: VSS.Resource
kind: structure
service: VSS
unmarkedLists: true

summary:
  en: One line of a `VSS.WebScan` order.
  zh: '`VSS.WebScan` 订购的一项产品。'

coverage:
  fields: partial
  note:
    en: Huawei's table was seen whole, but its own sample sets fields that the table leaves out, so there may be more.
    zh: 华为的字段表已完整见到，但官方样例设置了表中没有的字段，因此实际字段可能更多。

fields:
  - name: resourceSpecCode
    type: string
    required: true
    description:
      en: The edition to buy.
      zh: 所购版本。
    constraints: { values: [webscan.professional] }

  - name: resourceSize
    type: integer
    required: true
    description:
      en: How many domains can be scanned.
      zh: 可扫描的域名数量。
    constraints: { min: 1, max: 65535 }

  - name: cloudServiceType
    inferred: true
    description:
      en: By its name, the code of the cloud service. Only Huawei's sample shows it.
      zh: 从名称看是云服务的类型编码，仅见于华为的样例。

  - name: resourceType
    inferred: true
    description:
      en: By its name, the code of the resource type. Only Huawei's sample shows it.
      zh: 从名称看是资源类型编码，仅见于华为的样例。

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-vss-resource.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-vss-resource.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-vss-resource.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-vss-resource.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/vss-webScan.html
