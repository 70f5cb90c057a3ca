name: ListStackOutputs
kind: operation
service: Stacks
summary:
  en: Lists the outputs of a stack.
  zh: 列出资源栈的输出。
http:
  method: GET
  path: /v1/{project_id}/stacks/{stack_name}/outputs
fields:
  - name: project_id
    type: string
    in: path
    required: true
    description:
      en: The project's id.
      zh: 项目 ID。
  - name: stack_name
    type: string
    in: path
    required: true
    description:
      en: The stack's name.
      zh: 资源栈名称。
  - name: stack_id
    type: string
    in: query
    required: false
    description:
      en: The stack's id. If given, it must match the name.
      zh: 资源栈 ID，如果提供，必须与名称对应。
  - name: marker
    type: string
    in: query
    required: false
    description:
      en: The marker of the page to return.
      zh: 要返回的那一页的分页标记。
  - name: limit
    type: integer
    in: query
    required: false
    description:
      en: The most items to return.
      zh: 最多返回的条数。
    constraints:
      format: int32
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
      en: Success. These status codes are from the Open Telekom Cloud edition.
      zh: 成功。这些状态码来自 Open Telekom Cloud 版本。
    fields:
      - name: outputs
        type: list(object)
        structure: StackOutput
        description:
          en: The outputs.
          zh: 输出列表。
      - name: page_info
        type: object
        structure: PageInfo
        description:
          en: Where this page lies in the list.
          zh: 分页信息。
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
