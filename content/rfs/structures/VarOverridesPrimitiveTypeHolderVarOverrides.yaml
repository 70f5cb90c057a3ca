name: VarOverridesPrimitiveTypeHolderVarOverrides
kind: structure
service: Stack sets
summary:
  en: Values that stack instances use in place of their set's.
  zh: 资源栈实例用来覆盖资源栈集变量的值。
fields:
  - name: vars_uri
    type: string
    required: false
    description:
      en: The pre-signed OBS address of a `.tfvars` file.
      zh: "`.tfvars` 文件的 OBS 预签名地址。"
  - name: vars_body
    type: string
    required: false
    description:
      en: Variable values, as the text of a `.tfvars` file.
      zh: 变量值，格式与 `.tfvars` 文件相同。
  - name: use_stack_set_vars
    type: list(string)
    required: false
    description:
      en: The variables that take the stack set's values.
      zh: 沿用资源栈集取值的变量。
