name: ShowPrivateHookVersionPolicy
kind: operation
service: Private hooks
summary:
  en: Downloads the policy of a hook version.
  zh: 下载 Hook 版本的策略。
http:
  method: GET
  path: /v1/private-hooks/{hook_name}/versions/{hook_version}/policies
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
  - status: 3XX
    description:
      en: A redirect to the download. The exact code is unknown.
      zh: 重定向到下载地址，确切的状态码未知。
    fields:
      - name: Location
        type: string
        in: header
        description:
          en: A pre-signed download link, valid for 5 minutes.
          zh: 预签名下载链接，有效期 5 分钟。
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
