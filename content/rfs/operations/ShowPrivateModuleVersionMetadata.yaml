name: ShowPrivateModuleVersionMetadata
kind: operation
service: Private modules
summary:
  en: Returns a module version's description and source address.
  zh: 查询模块版本的描述和源地址。
http:
  method: GET
  path: /v1/private-modules/{module_name}/versions/{module_version}/metadata
fields:
  - name: module_name
    type: string
    in: path
    required: true
    description:
      en: The module's name.
      zh: 模块名称。
  - name: module_version
    type: string
    in: path
    required: true
    description:
      en: The module's version.
      zh: 模块的版本号。
  - name: module_id
    type: string
    in: query
    required: false
    description:
      en: The module's id. If given, it must match the name.
      zh: 模块 ID，如果提供，必须与名称对应。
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
      - name: module_name
        type: string
        required: true
        description:
          en: The module's name.
          zh: 模块名称。
      - name: module_id
        type: string
        description:
          en: The module's id.
          zh: 模块 ID。
      - name: module_version
        type: string
        description:
          en: The module's version.
          zh: 模块的版本号。
      - name: version_description
        type: string
        description:
          en: The version's description.
          zh: 版本的描述。
      - name: create_time
        type: string
        description:
          en: When it was created.
          zh: 创建时间。
      - name: module_source
        type: string
        description:
          en: The `rf://` source address for templates.
          zh: 在模板中使用的 `rf://` 源地址。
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
