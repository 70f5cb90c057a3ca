name: ECS.ServerTags
kind: structure
service: ECS
unmarkedLists: true

summary:
  en: A key and value with which to tag a server.
  zh: 云服务器的标签。

fields:
  - name: key
    type: string
    required: true
    description:
      en: The tag's key.
      zh: 标签的键。
    advisory:
      minLength: 1
      maxLength: 36
      pattern: '^[^\x00-\x1f=*<>\\,|/]*$'
    rule:
      en: Ten tags is the limit for one server. The limits shown are the English edition's. The Chinese one sets no length, and allows only ASCII letters, digits, `_` and `-`, with `.` in values too.
      zh: 每台云服务器最多 10 个标签。所列限制出自英文版文档；中文版未限制长度，但只允许英文字母、数字、`_` 和 `-`，值中还可使用 `.`。

  - name: value
    type: string
    required: true
    description:
      en: The tag's value, which can be an empty string.
      zh: 标签的值，可以为空字符串。
    advisory:
      maxLength: 43
      pattern: '^[^\x00-\x1f=*<>\\,|/]*$'
    rule:
      en: Ten tags is the limit for one server. The limits shown are the English edition's. The Chinese one sets no length, and allows only ASCII letters, digits, `_` and `-`, with `.` in values too.
      zh: 每台云服务器最多 10 个标签。所列限制出自英文版文档；中文版未限制长度，但只允许英文字母、数字、`_` 和 `-`，值中还可使用 `.`。

sources:
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-ecs-servertags.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-ecs-servertags.html
