name: cond_eq
kind: function
service: Functions

summary:
  en: Tests whether two values are equal.
  zh: 判断两个值是否相等。
description:
  en: |
    Write `cond_eq: [a, b]`. It can be used only under [`conditions`](guide:conditions).

    **Observed:** Huawei's samples compare a `get_input` with a string, an integer or a boolean.

    **Unknown:** whether values of different types, such as `1` and `"1"`, can be equal.
  zh: |
    写作 `cond_eq: [a, b]`，只能用在 [`conditions`](guide:conditions) 中。

    **样例所见**：华为的样例把 `get_input` 与字符串、整数或布尔值比较。

    **未知**：类型不同的值（如 `1` 和 `"1"`）是否可能相等。

fields:
  - name: a
    type: any
    required: true
    description:
      en: The first value.
      zh: 第一个值。

  - name: b
    type: any
    required: true
    description:
      en: The value to compare it with.
      zh: 与之比较的值。

outputs:
  - name: result
    type: boolean
    description:
      en: True if they are equal.
      zh: 相等时为真。

samples:
  - title:
      en: Tell production from the rest
      zh: 区分生产环境
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        environment:
          type: string
          default: prod

      conditions:
        is-production:
          cond_eq: [{ get_input: environment }, prod]

      node_templates:
        vpc:
          type: HuaweiCloud.VPC.VPC
          properties:
            name: demo-vpc
            cidr: 192.168.0.0/16

      outputs:
        tier:
          value: { cond_if: [is-production, production, other] }

sources:
  - https://support.huaweicloud.com/tr-aos/aos_01_4155.html
