name: CCE.PublicIP
kind: structure
service: CCE
unmarkedLists: true

fields:
  - name: eip
    type: object
    structure: CCE.EIP
    required: false

  - name: ids
    type: list(string)
    required: false
    constraints: { maxLength: 64, format: uuid }

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-cce-publicip.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-cce-publicip.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-cce-publicip.html
