name: select
kind: function
service: Functions

summary:
  en: Picks an item of a list by its position.
  zh: 按位置取出列表中的一项。
description:
  en: |
    Write `select: [index, list]`. It fails if the list has no such position. Huawei's samples use it in properties.

    **Unknown:** whether the index can be negative, or a string.
  zh: |
    写作 `select: [index, list]`，下标越界会报错。华为的样例在属性中使用它。

    **未知**：下标能否为负数或字符串。

fields:
  - name: index
    type: integer
    required: true
    description:
      en: The position, where `0` is the first.
      zh: 下标，从 `0` 开始。

  - name: list
    type: list(any)
    required: true
    description:
      en: A list that you write out, or the result of `split`.
      zh: 直接写出的列表，或 `split` 的结果。
    constraints: { minItems: 1 }

outputs:
  - name: result
    type: any
    description:
      en: The item at that position.
      zh: 该位置上的值。

samples:
  - title:
      en: The second of two zones
      zh: 取两个可用区中的第二个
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
        standby-zone:
          value:
            select:
              - 1
              - split: [',', { get_input: zones }]

sources:
  - https://support.huaweicloud.com/tr-aos/aos_01_4152.html
