name: UpdatePrivateProviderMetadata
kind: operation
service: Private providers
summary:
  en: Changes the description of a private provider.
  zh: 修改私有 Provider 的描述。
http:
  method: PATCH
  path: /v1/private-providers/{provider_name}/metadata
fields:
  - name: provider_name
    type: string
    in: path
    required: true
    description:
      en: The provider's name.
      zh: Provider 名称。
  - name: Client-Request-Id
    type: string
    in: header
    required: true
    description:
      en: An id for this request. A UUID is recommended.
      zh: 本次请求的 ID，建议使用 UUID。
  - name: provider_description
    type: string
    in: body
    required: false
    description:
      en: The provider's description.
      zh: Provider 的描述。
  - name: provider_id
    type: string
    in: body
    required: false
    description:
      en: The provider's id. If given, it must match the name.
      zh: Provider ID，如果提供，必须与名称对应。
responses:
  - status: 2XX
    description:
      en: Success. The exact code is unknown.
      zh: 成功，确切的状态码未知。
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
