name: CreatePrivateHookVersion
kind: operation
service: Private hooks
summary:
  en: Adds a version to a private hook.
  zh: 为私有 Hook 添加一个版本。
description:
  en: A version never changes, and only the default one runs. Choose that with `UpdatePrivateHookMetadata`.
  zh: 版本创建后不能修改，且只有默认版本会运行。默认版本用 `UpdatePrivateHookMetadata` 设置。
http:
  method: POST
  path: /v1/private-hooks/{hook_name}/versions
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
  - name: hook_id
    type: string
    in: body
    required: false
    description:
      en: The hook's id. If given, it must match the name.
      zh: Hook ID，如果提供，必须与名称对应。
  - name: hook_version
    type: string
    in: body
    required: true
    description:
      en: The hook's version, a semantic version.
      zh: Hook 的版本号，遵循语义化版本规范。
  - name: hook_version_description
    type: string
    in: body
    required: false
    description:
      en: The version's description.
      zh: 版本的描述。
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
