name: PrivateHookSummary
kind: structure
service: Private hooks
summary:
  en: A private hook in a list.
  zh: 列表中的一个私有 Hook。
fields:
  - name: hook_name
    type: string
    required: true
    description:
      en: The hook's name.
      zh: Hook 名称。
  - name: hook_id
    type: string
    required: false
    description:
      en: The hook's id.
      zh: Hook ID。
  - name: hook_description
    type: string
    required: false
    description:
      en: The hook's description.
      zh: Hook 的描述。
  - name: default_version
    type: string
    required: false
    description:
      en: The version that runs.
      zh: 默认版本，即实际运行的版本。
  - name: configuration
    type: object
    structure: ConfigurationPrimitiveTypeHolderConfiguration
    required: false
    description:
      en: Which stacks the hook checks, and what a failed check does.
      zh: Hook 检查哪些资源栈，以及检查不通过时如何处理。
  - name: create_time
    type: string
    required: false
    description:
      en: When it was created.
      zh: 创建时间。
  - name: update_time
    type: string
    required: false
    description:
      en: When it was last updated.
      zh: 最近更新时间。
