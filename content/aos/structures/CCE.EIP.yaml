name: CCE.EIP
kind: structure
service: CCE
unmarkedLists: true

coverage:
  fields: none
  note:
    en: Huawei's list of fields was not seen.
    zh: 未见到华为文档中的字段列表。

fields:
  - name: bandwidth
    inferred: true

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-cce-publicip.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-cce-publicip.html
  - https://support.huaweicloud.com/tr-aos/datatypes-cce-nodepool.html
