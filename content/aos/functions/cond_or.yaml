name: cond_or
kind: function
service: Functions

summary:
  en: Tests whether at least one of several conditions holds.
  zh: 判断多个条件中是否至少有一个成立。
description:
  en: |
    Write `cond_or: [condition, condition, …]`. It can be used only under [`conditions`](guide:conditions).

    **Observed:** in Huawei's sample, each condition is a `cond_eq` written in place.
  zh: |
    写作 `cond_or: [condition, condition, …]`，只能用在 [`conditions`](guide:conditions) 中。

    **样例所见**：华为的样例中，各条件都是直接写出的 `cond_eq`。

fields:
  - name: conditions
    type: list(boolean)
    required: true
    description:
      en: The conditions to combine.
      zh: 要组合的各个条件。
    constraints: { minItems: 2, maxItems: 10 }

outputs:
  - name: result
    type: boolean
    description:
      en: False only if every condition is false.
      zh: 仅当所有条件都为假时结果为假。

samples:
  - title:
      en: Either of two environments
      zh: 两种环境之一
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        environment:
          type: string
          default: staging

      conditions:
        needs-backups:
          cond_or:
            - cond_eq: [{ get_input: environment }, prod]
            - cond_eq: [{ get_input: environment }, staging]

      node_templates:
        vpc:
          type: HuaweiCloud.VPC.VPC
          properties:
            name: demo-vpc
            cidr: 192.168.0.0/16

      outputs:
        backup-days:
          value: { cond_if: [needs-backups, 7, 0] }

sources:
  - https://support.huaweicloud.com/tr-aos/aos_01_4155.html
