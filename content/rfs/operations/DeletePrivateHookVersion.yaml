name: DeletePrivateHookVersion
kind: operation
service: Private hooks
summary:
  en: Deletes one version of a private hook.
  zh: 删除私有 Hook 的一个版本。
http:
  method: DELETE
  path: /v1/private-hooks/{hook_name}/versions/{hook_version}
fields:
  - name: hook_name
    type: string
    in: path
    required: true
    description:
      en: The hook's name.
      zh: Hook 名称。
  - name: hook_version
    type: string
    in: path
    required: true
    description:
      en: The hook's version, a semantic version.
      zh: Hook 的版本号，遵循语义化版本规范。
  - name: hook_id
    type: string
    in: query
    required: false
    description:
      en: The hook's id. If given, it must match the name.
      zh: Hook ID，如果提供，必须与名称对应。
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
