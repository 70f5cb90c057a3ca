name: AOS.BatchItem
kind: structure
service: AOS
unmarkedLists: true

summary:
  en: Describes an element that `AOS.Batch` makes copies of.
  zh: 描述 `AOS.Batch` 要批量创建的一个元素。

fields:
  - name: properties
    type: string
    required: true
    description:
      en: 'Each copy''s properties: a string that holds a Jinja2 template of YAML.'
      zh: 每个副本的属性，是一段内容为 YAML 的 Jinja2 模板字符串。
    rule:
      en: The variables `item`, `limit` and `offset` are built in.
      zh: '`item`、`limit` 和 `offset` 是内置变量。'

  - name: element
    type: string
    required: true
    description:
      en: The element to copy.
      zh: 要批量创建的元素。
    rule:
      en: Its definition must be complete, and match the item's relationship.
      zh: 其定义须完整，并与该项的关联关系一致。

  - name: values
    type: map(any)
    required: false
    description:
      en: Variables that only this item's template uses.
      zh: 仅供本项模板使用的变量。
    rule:
      en: A variable's name has letters, digits and `_`, and does not start with a digit.
      zh: 变量名由字母、数字和 `_` 组成，不能以数字开头。

sources:
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/datatypes-aos-batchitem.html
  - https://www.huaweicloud.com/guide/productsdesc-bms_54f02adbbc8b60206de1fdc678cd3c73support0
