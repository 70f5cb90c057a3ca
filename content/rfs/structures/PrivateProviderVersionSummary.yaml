name: PrivateProviderVersionSummary
kind: structure
service: Private providers
summary:
  en: A provider version in a list.
  zh: 列表中的一个 Provider 版本。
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
  - name: provider_version
    type: string
    required: false
    description:
      en: The provider's version, a semantic version.
      zh: Provider 的版本号，遵循语义化版本规范。
  - name: version_description
    type: string
    required: false
    description:
      en: The version's description.
      zh: 版本的描述。
  - name: function_graph_urn
    type: string
    required: false
    description:
      en: The URN of the FunctionGraph function that runs the provider. It must be in the same region.
      zh: 运行该 Provider 的 FunctionGraph 函数的 URN，函数必须位于同一区域。
  - name: create_time
    type: string
    required: false
    description:
      en: When it was created.
      zh: 创建时间。
