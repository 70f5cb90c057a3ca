name: FGS.OBSFilterObject
kind: structure
service: FGS
unmarkedLists: true

summary:
  en: Matches OBS objects by how their names begin or end.
  zh: 按名称的前缀或后缀匹配 OBS 对象。

coverage:
  fields: partial
  note:
    en: Only some of the fields in Huawei's documentation were seen, so there may be more.
    zh: 华为文档中的字段只见到一部分，实际可能更多。

fields:
  - name: filterRules
    type: list(any)
    description:
      en: The rules to match by. Their form is unknown.
      zh: 匹配规则，具体格式未知。

sources:
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-fgs-obsfilter.html
  - https://support.huaweicloud.com/tr-aos/fgs-obseventmap.html
