name: UpdatePrivateHookMetadata
kind: operation
service: Private hooks
summary:
  en: Changes a private hook's description, settings or default version.
  zh: 修改私有 Hook 的描述、配置或默认版本。
http:
  method: PATCH
  path: /v1/private-hooks/{hook_name}/metadata
fields:
  - name: hook_name
    type: string
    in: path
    required: true
    description:
      en: The hook's name.
      zh: Hook 名称。
  - name: Client-Request-Id
    type: string
    in: header
    required: true
    description:
      en: An id for this request. A UUID is recommended.
      zh: 本次请求的 ID，建议使用 UUID。
  - name: hook_description
    type: string
    in: body
    required: false
    description:
      en: The hook's description.
      zh: Hook 的描述。
  - name: hook_id
    type: string
    in: body
    required: false
    description:
      en: The hook's id. If given, it must match the name.
      zh: Hook ID，如果提供，必须与名称对应。
  - name: default_version
    type: string
    in: body
    required: false
    description:
      en: The version that runs.
      zh: 默认版本，即实际运行的版本。
  - name: configuration
    type: object
    structure: ConfigurationPrimitiveTypeHolderConfiguration
    in: body
    required: false
    description:
      en: Which stacks the hook checks, and what a failed check does.
      zh: Hook 检查哪些资源栈，以及检查不通过时如何处理。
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
