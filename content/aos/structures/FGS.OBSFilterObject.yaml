name: FGS.OBSFilterObject
kind: structure
service: FGS
unmarkedLists: true

coverage:
  fields: partial
  note:
    en: Only some of the fields in Huawei's documentation were seen, so there may be more.
    zh: 华为文档中的字段只见到一部分，实际可能更多。

fields:
  - name: filterRules
    type: list(any)

sources:
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-fgs-obsfilter.html
  - https://support.huaweicloud.com/tr-aos/fgs-obseventmap.html
