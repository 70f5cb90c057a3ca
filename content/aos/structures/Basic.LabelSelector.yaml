name: Basic.LabelSelector
kind: structure
service: Basic
unmarkedLists: true

summary:
  en: Selects objects by one of their labels.
  zh: 按标签筛选对象的条件。

fields:
  - name: key
    type: string
    required: true
    description:
      en: The key of the label to look at.
      zh: 要匹配的标签键。

  - name: values
    type: string
    required: true
    description:
      en: The values to compare the label with.
      zh: 用于与标签比较的值。

  - name: op
    type: string
    required: true
    description:
      en: How the label and the values are compared.
      zh: 标签与值的比较方式。
    constraints: { values: [In, NotIn, Exists, DoesNotExist, Gt, Lt] }

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-basic-labelselector.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-basic-labelselector.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-basic-labelselector.html
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/datatypes-basic-labelselector.html
