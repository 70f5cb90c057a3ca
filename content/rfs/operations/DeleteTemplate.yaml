name: DeleteTemplate
kind: operation
service: Templates
summary:
  en: Deletes a stored template.
  zh: 删除已保存的模板。
http:
  method: DELETE
  path: /v1/{project_id}/templates/{template_name}
fields:
  - name: project_id
    type: string
    in: path
    required: true
    description:
      en: The project's id.
      zh: 项目 ID。
  - name: template_name
    type: string
    in: path
    required: true
    description:
      en: The template's name.
      zh: 模板名称。
  - name: template_id
    type: string
    in: query
    required: false
    description:
      en: The template's id. If given, it must match the name.
      zh: 模板 ID，如果提供，必须与名称对应。
  - name: Client-Request-Id
    type: string
    in: header
    required: true
    description:
      en: An id for this request. A UUID is recommended.
      zh: 本次请求的 ID，建议使用 UUID。
responses:
  - status: "204"
    description:
      en: Success, with no body. These status codes are from the Open Telekom Cloud edition.
      zh: 成功，没有响应体。这些状态码来自 Open Telekom Cloud 版本。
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
