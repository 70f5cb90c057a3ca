name: ECS.AddressPair
kind: structure
service: ECS
unmarkedLists: true

summary:
  en: An allowed address pair of a network interface.
  zh: 网卡允许的地址对。
description:
  en: '`ECS.NICS` uses this type, but Huawei''s index of structures does not list it.'
  zh: '`ECS.NICS` 用到该类型，但华为的数据结构索引中没有收录。'

coverage:
  fields: none
  note:
    en: Huawei's list of fields was not seen.
    zh: 未见到华为文档中的字段列表。

sources:
  - https://huaweicloud.com/guide/productsdesc-bms_26e6abf7c0308570bb62ceeacb25e756support0
  - https://support.huaweicloud.com/tr-aos/aos_01_4047.html
