name: DeletePrivateModuleVersion
kind: operation
service: Private modules
summary:
  en: Deletes one version of a private module.
  zh: 删除私有模块的一个版本。
http:
  method: DELETE
  path: /v1/private-modules/{module_name}/versions/{module_version}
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
