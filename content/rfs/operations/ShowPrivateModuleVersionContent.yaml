name: ShowPrivateModuleVersionContent
kind: operation
service: Private modules
summary:
  en: Downloads the package of a module version.
  zh: 下载模块版本的包。
http:
  method: GET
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
