name: Basic.NameValuePair
kind: structure
service: Basic
unmarkedLists: true

summary:
  en: A general-purpose pair of name and string.
  zh: 通用的名称与值的组合。

fields:
  - name: name
    type: string
    required: true
    description:
      en: The pair's name.
      zh: 该项的名称。

  - name: value
    type: string
    required: true
    description:
      en: The string that goes with the name.
      zh: 该名称对应的值。

sources:
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-basic-namevaluepair.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-basic-namevaluepair.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/datatypes-basic-namevaluepair.html
