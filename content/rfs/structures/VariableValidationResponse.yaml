name: VariableValidationResponse
kind: structure
service: Template analysis
summary:
  en: A validation rule of a variable.
  zh: 变量的一条校验规则。
fields:
  - name: condition
    type: string
    required: false
    description:
      en: The condition that a value must meet.
      zh: 取值必须满足的条件。
  - name: error_message
    type: string
    required: false
    description:
      en: The message for a value that fails it.
      zh: 不满足条件时的错误信息。
