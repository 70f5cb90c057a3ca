name: Basic.NameAndSecretValue
kind: structure
service: Basic
unmarkedLists: true

fields:
  - name: name
    type: string
    required: true

  - name: value
    type: string
    typeName: secret
    required: true
    sensitive: true

sources:
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/datatypes-basic-nameandsecretvalue.html
