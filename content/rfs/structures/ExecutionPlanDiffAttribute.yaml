name: ExecutionPlanDiffAttribute
kind: structure
service: Execution plans
summary:
  en: A planned change to one attribute.
  zh: 单个属性的计划变更。
fields:
  - name: name
    type: string
    required: false
    description:
      en: The attribute's name.
      zh: 属性名称。
  - name: previous_value
    type: string
    required: false
    description:
      en: The value before.
      zh: 变更前的值。
  - name: target_value
    type: string
    required: false
    description:
      en: The value after.
      zh: 变更后的值。
