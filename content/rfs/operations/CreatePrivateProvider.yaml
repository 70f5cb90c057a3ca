name: CreatePrivateProvider
kind: operation
service: Private providers
summary:
  en: Registers a private provider.
  zh: 注册私有 Provider。
description:
  en: See [Private providers and modules](guide:private-providers-and-modules).
  zh: 参见[私有 Provider 与私有模块](guide:private-providers-and-modules)。
http:
  method: POST
  path: /v1/private-providers
fields:
  - name: Client-Request-Id
    type: string
    in: header
    required: true
    description:
      en: An id for this request. A UUID is recommended.
      zh: 本次请求的 ID，建议使用 UUID。
  - name: provider_name
    type: string
    in: body
    required: true
    description:
      en: "The new provider's name: lower-case letters, digits and hyphens, with no hyphen at either end."
      zh: 新 Provider 的名称，由小写字母、数字和连字符组成，不能以连字符开头或结尾。
  - name: provider_description
    type: string
    in: body
    required: false
    description:
      en: The provider's description.
      zh: Provider 的描述。
  - name: provider_version
    type: string
    in: body
    required: false
    description:
      en: The provider's version, a semantic version.
      zh: Provider 的版本号，遵循语义化版本规范。
  - name: version_description
    type: string
    in: body
    required: false
    description:
      en: The version's description.
      zh: 版本的描述。
  - name: function_graph_urn
    type: string
    in: body
    required: false
    description:
      en: The URN of the FunctionGraph function that runs the provider. It must be in the same region.
      zh: 运行该 Provider 的 FunctionGraph 函数的 URN，函数必须位于同一区域。
  - name: provider_agency_urn
    type: string
    in: body
    required: false
    description:
      en: The URN of the provider's agency.
      zh: Provider 所用委托的 URN。
  - name: provider_agency_name
    type: string
    in: body
    required: false
    description:
      en: The name of the provider's agency.
      zh: Provider 所用委托的名称。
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
