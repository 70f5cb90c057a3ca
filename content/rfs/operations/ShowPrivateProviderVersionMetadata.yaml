name: ShowPrivateProviderVersionMetadata
kind: operation
service: Private providers
summary:
  en: Returns a provider version's description, function and source address.
  zh: 查询 Provider 版本的描述、函数和源地址。
http:
  method: GET
  path: /v1/private-providers/{provider_name}/versions/{provider_version}/metadata
fields:
  - name: provider_name
    type: string
    in: path
    required: true
    description:
      en: The provider's name.
      zh: Provider 名称。
  - name: provider_version
    type: string
    in: path
    required: true
    description:
      en: The provider's version, a semantic version.
      zh: Provider 的版本号，遵循语义化版本规范。
  - name: provider_id
    type: string
    in: query
    required: false
    description:
      en: The provider's id. If given, it must match the name.
      zh: Provider ID，如果提供，必须与名称对应。
  - name: Client-Request-Id
    type: string
    in: header
    required: true
    description:
      en: An id for this request. A UUID is recommended.
      zh: 本次请求的 ID，建议使用 UUID。
responses:
  - status: 2XX
    description:
      en: Success. The exact code is unknown.
      zh: 成功，确切的状态码未知。
    fields:
      - name: provider_id
        type: string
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
        description:
          en: The provider's version, a semantic version.
          zh: Provider 的版本号，遵循语义化版本规范。
      - name: version_description
        type: string
        description:
          en: The version's description.
          zh: 版本的描述。
      - name: function_graph_urn
        type: string
        description:
          en: The URN of the FunctionGraph function that runs the provider. It must be in the same region.
          zh: 运行该 Provider 的 FunctionGraph 函数的 URN，函数必须位于同一区域。
      - name: create_time
        type: string
        description:
          en: When it was created.
          zh: 创建时间。
      - name: provider_source
        type: string
        description:
          en: The source address for templates, `huawei.com/private-provider/<name>`.
          zh: 在模板中使用的源地址，格式为 `huawei.com/private-provider/<name>`。
  - status: default
    description:
      en: An error.
      zh: 请求出错。
    fields:
      - name: error_code
        type: string
        description:
          en: The error's code.
          zh: 错误码。
      - name: error_msg
        type: string
        description:
          en: The error's message.
          zh: 错误信息。
