name: CCE.Labels
kind: structure
service: CCE
unmarkedLists: true

fields:
  - name: key
    type: string
    required: false

  - name: scope
    type: integer
    required: false

  - name: value
    type: string
    required: false

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-cce-labels.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-cce-labels.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-cce-labels.html
  - https://support.huaweicloud.com/tr-aos/datatypes-cce-nodepool.html
