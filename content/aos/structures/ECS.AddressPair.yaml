name: ECS.AddressPair
kind: structure
service: ECS
unmarkedLists: true

coverage:
  fields: none
  note:
    en: Huawei's list of fields was not seen.
    zh: 未见到华为文档中的字段列表。

sources:
  - https://huaweicloud.com/guide/productsdesc-bms_26e6abf7c0308570bb62ceeacb25e756support0
  - https://support.huaweicloud.com/tr-aos/aos_01_4047.html
