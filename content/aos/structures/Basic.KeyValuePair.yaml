name: Basic.KeyValuePair
kind: structure
service: Basic
unmarkedLists: true

fields:
  - name: key
    type: string
    required: true

  - name: value
    type: string
    required: true

sources:
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-basic-keyvaluepair.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-basic-keyvaluepair.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/datatypes-basic-keyvaluepair.html
