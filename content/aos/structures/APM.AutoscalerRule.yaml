name: APM.AutoscalerRule
kind: structure
service: APM
unmarkedLists: true

summary:
  en: Pairs the conditions for scaling with what to do when they are met.
  zh: 一条伸缩规则，包含触发条件和执行动作。

fields:
  - name: name
    type: string
    required: true
    description:
      en: The rule's name.
      zh: 规则的名称。
    advisory:
      pattern: ^[A-Za-z][A-Za-z0-9_-]*$

  - name: conditions
    type: list(object)
    structure: APM.AutoscalerCondition
    required: true
    description:
      en: When to scale.
      zh: 触发伸缩的条件。

  - name: actions
    type: list(object)
    structure: APM.AutoscalerAction
    required: true
    description:
      en: How to scale.
      zh: 触发后执行的动作。

  - name: policyType
    type: string
    required: false
    description:
      en: What sets the rule off. `ALARM` means an alarm on a metric.
      zh: 规则的触发方式，`ALARM` 表示指标告警。
    constraints: { values: [ALARM] }

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-apm-autoscalerrule.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-apm-autoscalerrule.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-apm-autoscalerrule.html
