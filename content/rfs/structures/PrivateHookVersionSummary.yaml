name: PrivateHookVersionSummary
kind: structure
service: Private hooks
summary:
  en: A hook version in a list.
  zh: 列表中的一个 Hook 版本。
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
  - name: hook_version
    type: string
    required: true
    description:
      en: The hook's version, a semantic version.
      zh: Hook 的版本号，遵循语义化版本规范。
  - name: hook_version_description
    type: string
    required: false
    description:
      en: The version's description.
      zh: 版本的描述。
  - name: create_time
    type: string
    required: false
    description:
      en: When it was created.
      zh: 创建时间。
