name: Basic.LabelSelector
kind: structure
service: Basic
unmarkedLists: true

fields:
  - name: key
    type: string
    required: true

  - name: values
    type: string
    required: true

  - name: op
    type: string
    required: true
    constraints: { values: [In, NotIn, Exists, DoesNotExist, Gt, Lt] }

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-basic-labelselector.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-basic-labelselector.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-basic-labelselector.html
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/datatypes-basic-labelselector.html
