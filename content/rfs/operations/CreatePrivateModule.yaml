name: CreatePrivateModule
kind: operation
service: Private modules
summary:
  en: Registers a private module.
  zh: 注册私有模块。
description:
  en: RFS does not check the module's syntax. See [Private providers and modules](guide:private-providers-and-modules).
  zh: RFS 不检查模块的语法。参见[私有 Provider 与私有模块](guide:private-providers-and-modules)。
http:
  method: POST
  path: /v1/private-modules
fields:
  - name: Client-Request-Id
    type: string
    in: header
    required: true
    description:
      en: An id for this request. A UUID is recommended.
      zh: 本次请求的 ID，建议使用 UUID。
  - name: module_name
    type: string
    in: body
    required: true
    description:
      en: The new module's name. It begins with a Latin letter or a Chinese character, may also hold digits, `_` and `-`, and is case-sensitive.
      zh: 新模块的名称。以英文字母或汉字开头，还可以包含数字、`_` 和 `-`，区分大小写。
  - name: module_version
    type: string
    in: body
    required: false
    description:
      en: The module's version.
      zh: 模块的版本号。
  - name: module_description
    type: string
    in: body
    required: false
    description:
      en: The module's description.
      zh: 模块的描述。
  - name: module_uri
    type: string
    in: body
    required: false
    description:
      en: The address of the module's zip, which holds at least one `.tf` or `.tf.json` file.
      zh: 模块 zip 包的地址，包中至少要有一个 `.tf` 或 `.tf.json` 文件。
  - name: version_description
    type: string
    in: body
    required: false
    description:
      en: The version's description.
      zh: 版本的描述。
responses:
  - status: "201"
    description:
      en: Created.
      zh: 创建成功。
    fields:
      - name: module_id
        type: string
        description:
          en: The module's id.
          zh: 模块 ID。
  - status: "400"
    description:
      en: The request is invalid.
      zh: 请求无效。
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
  - status: "401"
    description:
      en: Not authenticated. The body is as for 400.
      zh: 未通过认证。响应体与 400 相同。
  - status: "403"
    description:
      en: Forbidden. The body is as for 400.
      zh: 请求被拒绝。响应体与 400 相同。
  - status: "409"
    description:
      en: A conflict. The body is as for 400.
      zh: 请求冲突。响应体与 400 相同。
  - status: "429"
    description:
      en: Too many requests. The body is as for 400.
      zh: 请求过多。响应体与 400 相同。
  - status: "500"
    description:
      en: A fault in the service. The body is as for 400.
      zh: 服务内部错误。响应体与 400 相同。
