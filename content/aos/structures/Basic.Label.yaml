name: Basic.Label
kind: structure
service: Basic
unmarkedLists: true

summary:
  en: A general-purpose label.
  zh: 通用的标签。

fields:
  - name: key
    type: string
    required: true
    description:
      en: The label's key.
      zh: 标签的键。
    constraints: { forbiddenValues: [stack-name, appgroup, app] }

  - name: value
    type: string
    required: true
    description:
      en: The label's value.
      zh: 标签的值。

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-basic-label.html
