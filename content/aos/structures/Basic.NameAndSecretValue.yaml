name: Basic.NameAndSecretValue
kind: structure
service: Basic
unmarkedLists: true

summary:
  en: A named value that must be kept secret.
  zh: 名称及其对应的敏感值。

fields:
  - name: name
    type: string
    required: true
    description:
      en: The pair's name.
      zh: 该项的名称。

  - name: value
    type: string
    typeName: secret
    required: true
    sensitive: true
    description:
      en: The confidential value for that name.
      zh: 该名称对应的敏感值。

sources:
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/datatypes-basic-nameandsecretvalue.html
