name: MRS.Tags
kind: structure
service: MRS
unmarkedLists: true

summary:
  en: A key and value with which to tag an MRS cluster.
  zh: MRS 集群的标签。

fields:
  - name: key
    type: string
    required: false
    description:
      en: The tag's key.
      zh: 标签的键。
    advisory:
      pattern: '^[^=*<>\\,|/]*$'

  - name: value
    type: string
    required: false
    description:
      en: The tag's value.
      zh: 标签的值。
    advisory:
      pattern: '^[^=*<>\\,|/]*$'

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-mrs-tags.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-mrs-tags.html
