name: CreatePrivateModuleVersion
kind: operation
service: Private modules
summary:
  en: Adds a version to a private module.
  zh: 为私有模块添加一个版本。
description:
  en: RFS does not check the module's syntax.
  zh: RFS 不检查模块的语法。
http:
  method: POST
  path: /v1/private-modules/{module_name}/versions
fields:
  - name: module_name
    type: string
    in: path
    required: true
    description:
      en: The module's name.
      zh: 模块名称。
  - name: Client-Request-Id
    type: string
    in: header
    required: true
    description:
      en: An id for this request. A UUID is recommended.
      zh: 本次请求的 ID，建议使用 UUID。
  - name: module_id
    type: string
    in: body
    required: false
    description:
      en: The module's id. If given, it must match the name.
      zh: 模块 ID，如果提供，必须与名称对应。
  - name: module_version
    type: string
    in: body
    required: true
    description:
      en: The module's version.
      zh: 模块的版本号。
  - name: version_description
    type: string
    in: body
    required: false
    description:
      en: The version's description.
      zh: 版本的描述。
  - name: module_uri
    type: string
    in: body
    required: true
    description:
      en: The address of the module's zip, which holds at least one `.tf` or `.tf.json` file.
      zh: 模块 zip 包的地址，包中至少要有一个 `.tf` 或 `.tf.json` 文件。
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
