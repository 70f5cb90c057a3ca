name: CreatePrivateHook
kind: operation
service: Private hooks
summary:
  en: Creates a private hook with its first version.
  zh: 创建私有 Hook 及其第一个版本。
description:
  en: That version becomes the default. See [Private hooks](guide:hooks).
  zh: 该版本会成为默认版本。参见[私有 Hook](guide:hooks)。
http:
  method: POST
  path: /v1/private-hooks
fields:
  - name: Client-Request-Id
    type: string
    in: header
    required: true
    description:
      en: An id for this request. A UUID is recommended.
      zh: 本次请求的 ID，建议使用 UUID。
  - name: hook_name
    type: string
    in: body
    required: true
    description:
      en: The new hook's name. It begins with a Latin letter or a Chinese character, may also hold digits, `_` and `-`, and is case-sensitive.
      zh: 新 Hook 的名称。以英文字母或汉字开头，还可以包含数字、`_` 和 `-`，区分大小写。
  - name: hook_version
    type: string
    in: body
    required: true
    description:
      en: The hook's version, a semantic version.
      zh: Hook 的版本号，遵循语义化版本规范。
  - name: hook_description
    type: string
    in: body
    required: false
    description:
      en: The hook's description.
      zh: Hook 的描述。
  - name: hook_version_description
    type: string
    in: body
    required: false
    description:
      en: The version's description.
      zh: 版本的描述。
  - name: configuration
    type: object
    structure: ConfigurationPrimitiveTypeHolderConfiguration
    in: body
    required: false
    description:
      en: Which stacks the hook checks, and what a failed check does.
      zh: Hook 检查哪些资源栈，以及检查不通过时如何处理。
  - name: policy_uri
    type: string
    in: body
    required: false
    description:
      en: The address of a `.rego` or `.zip` policy, 1 MB at most. Give this or `policy_body`, not both.
      zh: "`.rego` 或 `.zip` 策略文件的地址，文件不超过 1 MB，与 `policy_body` 二选一。"
  - name: policy_body
    type: string
    in: body
    required: false
    description:
      en: The policy's Rego text. Give this or `policy_uri`, not both.
      zh: Rego 策略的内容，与 `policy_uri` 二选一。
responses:
  - status: 2XX
    description:
      en: Success. The exact code is unknown.
      zh: 成功，确切的状态码未知。
    fields:
      - name: hook_id
        type: string
        description:
          en: The hook's id.
          zh: Hook ID。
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
