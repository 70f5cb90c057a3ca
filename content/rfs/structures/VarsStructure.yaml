name: VarsStructure
kind: structure
service: Stacks
summary:
  en: The value of one template variable.
  zh: 单个模板变量的值。
fields:
  - name: var_key
    type: string
    required: true
    description:
      en: The variable's name.
      zh: 变量名称。
  - name: var_value
    type: string
    required: true
    description:
      en: The variable's value. Only strings can be given this way.
      zh: 变量值，这种方式只支持字符串。
  - name: encryption
    type: object
    structure: EncryptionStructure
    required: false
    description:
      en: How the value is encrypted, if it is.
      zh: 值的加密方式（如已加密）。
