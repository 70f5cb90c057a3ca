name: PrivateProviderSummary
kind: structure
service: Private providers
summary:
  en: A private provider in a list.
  zh: 列表中的一个私有 Provider。
fields:
  - name: provider_id
    type: string
    required: false
    description:
      en: The provider's id.
      zh: Provider ID。
  - name: provider_name
    type: string
    required: true
    description:
      en: The provider's name.
      zh: Provider 名称。
  - name: provider_description
    type: string
    required: false
    description:
      en: The provider's description.
      zh: Provider 的描述。
  - name: provider_source
    type: string
    required: false
    description:
      en: The source address for templates, `huawei.com/private-provider/<name>`.
      zh: 在模板中使用的源地址，格式为 `huawei.com/private-provider/<name>`。
  - name: provider_agency_urn
    type: string
    required: false
    description:
      en: The URN of the provider's agency.
      zh: Provider 所用委托的 URN。
  - name: provider_agency_name
    type: string
    required: false
    description:
      en: The name of the provider's agency.
      zh: Provider 所用委托的名称。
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
