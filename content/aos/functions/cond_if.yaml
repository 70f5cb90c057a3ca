name: cond_if
kind: function
service: Functions

summary:
  en: Chooses between two values by a condition.
  zh: 根据条件在两个值中选择一个。
description:
  en: |
    Write `cond_if: [condition, if_true, if_false]`. Unlike the other condition functions, it works under `node_templates` and `outputs` as well as [`conditions`](guide:conditions). Its main use is to choose a property's value.

    **Inferred:** outside `conditions`, the first item is the name of a condition. No sample by Huawei was seen.

    **Unknown:** whether it can instead be a boolean input, or a condition written in place.
  zh: |
    写作 `cond_if: [condition, if_true, if_false]`。与其他条件函数不同，它除了 [`conditions`](guide:conditions)，还可用于 `node_templates` 和 `outputs`，主要用来选择属性值。

    **推断**：在 `conditions` 之外，第一项是条件的名称。未见到华为的样例。

    **未知**：第一项能否是布尔型输入参数或直接写出的条件。

fields:
  - name: condition
    type: any
    required: true
    description:
      en: The condition to test.
      zh: 要判断的条件。

  - name: if_true
    type: any
    required: true
    description:
      en: The result if it holds.
      zh: 条件成立时的结果。

  - name: if_false
    type: any
    required: true
    description:
      en: The result if it does not.
      zh: 条件不成立时的结果。

outputs:
  - name: result
    type: any
    description:
      en: '`if_true` or `if_false`.'
      zh: '`if_true` 或 `if_false`。'

samples:
  - title:
      en: A different address range in production
      zh: 生产环境使用不同的网段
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
            cidr: { cond_if: [is-production, 10.2.0.0/16, 10.1.0.0/16] }

      outputs:
        cidr:
          value: { cond_if: [is-production, 10.2.0.0/16, 10.1.0.0/16] }

sources:
  - https://support.huaweicloud.com/tr-aos/aos_01_4155.html
