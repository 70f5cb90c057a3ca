name: PrivateModuleSummary
kind: structure
service: Private modules
summary:
  en: A private module in a list.
  zh: 列表中的一个私有模块。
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
  - name: module_description
    type: string
    required: false
    description:
      en: The module's description.
      zh: 模块的描述。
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
