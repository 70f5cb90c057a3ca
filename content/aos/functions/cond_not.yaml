name: cond_not
kind: function
service: Functions

summary:
  en: Reverses a condition.
  zh: 对条件取反。
description:
  en: |
    Write `cond_not: condition`, with no list around the condition. It can be used only under [`conditions`](guide:conditions).

    **Observed:** the condition can also be a `get_input` of a boolean input.
  zh: |
    写作 `cond_not: condition`，参数不放在列表中。只能用在 [`conditions`](guide:conditions) 中。

    **样例所见**：参数也可以是读取布尔型输入参数的 `get_input`。

fields:
  - name: condition
    type: boolean
    required: true
    description:
      en: A call of another condition function.
      zh: 另一个条件函数。

outputs:
  - name: result
    type: boolean
    description:
      en: True if the condition is false.
      zh: 条件为假时结果为真。

samples:
  - title:
      en: Everything but production
      zh: 生产环境以外的情况
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        environment:
          type: string
          default: test

      conditions:
        is-not-production:
          cond_not:
            cond_eq: [{ get_input: environment }, prod]

      node_templates:
        vpc:
          type: HuaweiCloud.VPC.VPC
          properties:
            name: demo-vpc
            cidr: 192.168.0.0/16

      outputs:
        log-level:
          value: { cond_if: [is-not-production, debug, warn] }

sources:
  - https://support.huaweicloud.com/tr-aos/aos_01_4155.html
