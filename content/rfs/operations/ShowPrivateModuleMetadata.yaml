name: ShowPrivateModuleMetadata
kind: operation
service: Private modules
summary:
  en: Returns a private module's description and times.
  zh: 查询私有模块的描述和时间信息。
http:
  method: GET
  path: /v1/private-modules/{module_name}/metadata
fields:
  - name: module_name
    type: string
    in: path
    required: true
    description:
      en: The module's name.
      zh: 模块名称。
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
  - status: "200"
    description:
      en: Success.
      zh: 成功。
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
      - name: module_description
        type: string
        description:
          en: The module's description.
          zh: 模块的描述。
      - name: create_time
        type: string
        description:
          en: When it was created.
          zh: 创建时间。
      - name: update_time
        type: string
        description:
          en: When it was last updated.
          zh: 最近更新时间。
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
  - status: "404"
    description:
      en: Not found. The body is as for 400.
      zh: 对象不存在。响应体与 400 相同。
  - status: "429"
    description:
      en: Too many requests. The body is as for 400.
      zh: 请求过多。响应体与 400 相同。
  - status: "500"
    description:
      en: A fault in the service. The body is as for 400.
      zh: 服务内部错误。响应体与 400 相同。
