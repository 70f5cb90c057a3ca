name: cond_and
kind: function
service: Functions

summary:
  en: Tests whether several conditions all hold.
  zh: 判断多个条件是否同时成立。
description:
  en: |
    Write `cond_and: [condition, condition, …]`. It can be used only under [`conditions`](guide:conditions).
  zh: |
    写作 `cond_and: [condition, condition, …]`，只能用在 [`conditions`](guide:conditions) 中。

coverage:
  fields: partial
  note:
    en: Huawei names this function, but its own section was not seen. Its form is inferred from `cond_or`.
    zh: 华为文档提到了该函数，但未见到其专门说明；写法是参照 `cond_or` 推断的。

fields:
  - name: conditions
    type: list(boolean)
    required: true
    inferred: true
    description:
      en: The conditions to combine.
      zh: 要组合的各个条件。
    advisory: { minItems: 2, maxItems: 10 }

outputs:
  - name: result
    type: boolean
    description:
      en: True only if every condition is true.
      zh: 仅当所有条件都为真时结果为真。

samples:
  - title:
      en: Production, and public too
      zh: 既是生产环境又对公网开放
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        environment:
          type: string
          default: prod
        public:
          type: boolean
          default: true

      conditions:
        is-live:
          cond_and:
            - cond_eq: [{ get_input: environment }, prod]
            - cond_eq: [{ get_input: public }, true]

      node_templates:
        vpc:
          type: HuaweiCloud.VPC.VPC
          properties:
            name: demo-vpc
            cidr: 192.168.0.0/16

      outputs:
        bandwidth:
          value: { cond_if: [is-live, 100, 5] }

sources:
  - https://support.huaweicloud.com/tr-aos/aos_01_4155.html
