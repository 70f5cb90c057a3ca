name: replace
kind: function
service: Functions

summary:
  en: Fills the placeholders in a string.
  zh: 替换字符串中的占位符。
description:
  en: |
    Write `replace: [text, { name: value }]`. Huawei's index of functions leaves it out.

    **Inferred:** a placeholder is filled everywhere that it appears.

    **Unknown:** what happens to a placeholder with no value, and how to escape one.
  zh: |
    写作 `replace: [text, { name: value }]`。华为的函数索引中没有收录它。

    **推断**：同一占位符的每一处都会被替换。

    **未知**：占位符没有对应值时的结果，以及如何转义。

coverage:
  fields: partial
  note:
    en: All that is known comes from one of Huawei's samples.
    zh: 已知信息全部来自华为的一个样例。

fields:
  - name: text
    type: string
    inferred: true
    description:
      en: A string with placeholders in the form `${name}`.
      zh: 含有 `${name}` 形式占位符的字符串。

  - name: values
    type: map(any)
    inferred: true
    description:
      en: What to put in each placeholder, by name. A value can come from `get_input`.
      zh: 各占位符的值，以名称为键，可以来自 `get_input`。

outputs:
  - name: result
    type: string
    description:
      en: The text with the values in place.
      zh: 替换后的字符串。

samples:
  - title:
      en: Put an input into a command
      zh: 把输入参数填入命令
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        user:
          type: string
          default: deploy

      node_templates:
        vpc:
          type: HuaweiCloud.VPC.VPC
          properties:
            name: demo-vpc
            cidr: 192.168.0.0/16

      outputs:
        command:
          value:
            replace:
              - useradd ${user} && chown ${user} /srv/app
              - user: { get_input: user }

sources:
  - https://support.huaweicloud.com/tr-aos/aos_01_4159.html
