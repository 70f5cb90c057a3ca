name: Template
kind: structure
service: Templates
summary:
  en: A stored template in a list.
  zh: 列表中的一个模板。
fields:
  - name: template_id
    type: string
    required: true
    description:
      en: The template's id.
      zh: 模板 ID。
  - name: template_name
    type: string
    required: true
    description:
      en: The template's name.
      zh: 模板名称。
  - name: template_description
    type: string
    required: false
    description:
      en: The template's description.
      zh: 模板的描述。
  - name: create_time
    type: string
    required: true
    description:
      en: When it was created.
      zh: 创建时间。
  - name: update_time
    type: string
    required: true
    description:
      en: When it was last updated.
      zh: 最近更新时间。
  - name: latest_version_id
    type: string
    required: true
    description:
      en: The id of the newest version.
      zh: 最新版本的 ID。
  - name: latest_version_description
    type: string
    required: true
    description:
      en: The description of the newest version.
      zh: 最新版本的描述。
