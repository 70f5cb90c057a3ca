name: PrivateModuleVersionSummary
kind: structure
service: Private modules
summary:
  en: A module version in a list.
  zh: 列表中的一个模块版本。
fields:
  - name: module_name
    type: string
    required: true
    description:
      en: The module's name.
      zh: 模块名称。
  - name: module_id
    type: string
    required: false
    description:
      en: The module's id.
      zh: 模块 ID。
  - name: module_version
    type: string
    required: false
    description:
      en: The module's version.
      zh: 模块的版本号。
  - name: version_description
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
