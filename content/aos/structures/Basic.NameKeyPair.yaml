name: Basic.NameKeyPair
kind: structure
service: Basic
unmarkedLists: true

fields:
  - name: name
    type: string
    required: true

  - name: key
    type: string
    required: true

sources:
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-basic-namekeypair.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-basic-namekeypair.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/datatypes-basic-namekeypair.html
