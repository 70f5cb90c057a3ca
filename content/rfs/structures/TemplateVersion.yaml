name: TemplateVersion
kind: structure
service: Templates
summary:
  en: A template version in a list.
  zh: 列表中的一个模板版本。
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
  - name: version_description
    type: string
    required: false
    description:
      en: The version's description.
      zh: 版本的描述。
  - name: create_time
    type: string
    required: true
    description:
      en: When it was created.
      zh: 创建时间。
  - name: version_id
    type: string
    required: true
    description:
      en: The version's id, such as `V1`.
      zh: 版本 ID，例如 `V1`。
