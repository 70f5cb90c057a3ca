name: MRS.Tags
kind: structure
service: MRS
unmarkedLists: true

fields:
  - name: key
    type: string
    required: false
    advisory:
      pattern: '^[^=*<>\\,|/]*$'

  - name: value
    type: string
    required: false
    advisory:
      pattern: '^[^=*<>\\,|/]*$'

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-mrs-tags.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-mrs-tags.html
