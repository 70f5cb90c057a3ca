name: VariableResponse
kind: structure
service: Template analysis
summary:
  en: A variable that a template declares.
  zh: 模板中声明的一个变量。
fields:
  - name: name
    type: string
    required: false
    description:
      en: The variable's name.
      zh: 变量名称。
  - name: type
    type: string
    required: false
    description:
      en: The variable's type.
      zh: 变量类型。
  - name: description
    type: string
    required: false
    description:
      en: The variable's description.
      zh: 变量描述。
  - name: default
    type: any
    required: false
    description:
      en: The variable's default value.
      zh: 变量的默认值。
  - name: sensitive
    type: boolean
    required: false
    description:
      en: Whether the variable is sensitive.
      zh: 变量是否为敏感信息。
  - name: nullable
    type: boolean
    required: false
    description:
      en: Whether the variable may be null.
      zh: 变量是否可以为 null。
  - name: validations
    type: list(object)
    structure: VariableValidationResponse
    required: false
    description:
      en: The variable's validation rules.
      zh: 变量的校验规则。
