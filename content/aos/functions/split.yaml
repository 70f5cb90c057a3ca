name: split
kind: function
service: Functions

summary:
  en: Cuts a string into a list.
  zh: 把字符串拆分为列表。
description:
  en: |
    Write `split: [delimiter, text]`, with the delimiter first. Each of the two can come from `get_input`. Huawei's samples use it in properties.

    **Unknown:** what an empty delimiter does, and whether empty pieces are kept.
  zh: |
    写作 `split: [delimiter, text]`，分隔符在前。两项都可以来自 `get_input`。华为的样例在属性中使用它。

    **未知**：分隔符为空时的行为，以及空片段是否保留。

fields:
  - name: delimiter
    type: string
    required: true
    description:
      en: Where to cut. It can be longer than one character.
      zh: 分隔符，可以是多个字符。

  - name: text
    type: string
    required: true
    description:
      en: The string to cut.
      zh: 要拆分的字符串。

outputs:
  - name: result
    type: list(string)
    description:
      en: The pieces, in order.
      zh: 按顺序排列的各个片段。

samples:
  - title:
      en: A list from one input
      zh: 从一个输入参数得到列表
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        zones:
          type: string
          default: 'cn-north-4a,cn-north-4b'

      node_templates:
        vpc:
          type: HuaweiCloud.VPC.VPC
          properties:
            name: demo-vpc
            cidr: 192.168.0.0/16

      outputs:
        zones:
          value: { split: [',', { get_input: zones }] }

sources:
  - https://support.huaweicloud.com/tr-aos/aos_01_4151.html
