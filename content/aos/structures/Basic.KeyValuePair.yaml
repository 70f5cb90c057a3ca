name: Basic.KeyValuePair
kind: structure
service: Basic
unmarkedLists: true

summary:
  en: A general-purpose pair of key and string.
  zh: 通用的键值对。

fields:
  - name: key
    type: string
    required: true
    description:
      en: The pair's key.
      zh: 键。

  - name: value
    type: string
    required: true
    description:
      en: The string stored under the key.
      zh: 该键对应的值。

sources:
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-basic-keyvaluepair.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-basic-keyvaluepair.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/datatypes-basic-keyvaluepair.html
