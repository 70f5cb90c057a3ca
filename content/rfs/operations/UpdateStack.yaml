name: UpdateStack
kind: operation
service: Stacks
summary:
  en: Changes a stack's description, deletion protection, automatic rollback or agencies.
  zh: 修改资源栈的描述、删除保护、自动回滚或委托。
description:
  en: To change its template or variables, use `DeployStack`.
  zh: 要修改模板或变量，请使用 `DeployStack`。
http:
  method: PATCH
  path: /v1/{project_id}/stacks/{stack_name}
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
  - name: Client-Request-Id
    type: string
    in: header
    required: true
    description:
      en: An id for this request. A UUID is recommended.
      zh: 本次请求的 ID，建议使用 UUID。
  - name: description
    type: string
    in: body
    required: false
    description:
      en: The stack's description.
      zh: 资源栈的描述。
  - name: stack_id
    type: string
    in: body
    required: false
    description:
      en: The stack's id. If given, it must match the name.
      zh: 资源栈 ID，如果提供，必须与名称对应。
  - name: enable_deletion_protection
    type: boolean
    in: body
    required: false
    description:
      en: Whether the stack is protected from deletion.
      zh: 是否开启删除保护。
  - name: enable_auto_rollback
    type: boolean
    in: body
    required: false
    description:
      en: Whether a failed deployment is rolled back. It cannot be on for a template that imports resources.
      zh: 部署失败时是否自动回滚。模板含有资源导入时不能开启。
  - name: agencies
    type: list(object)
    structure: Agency
    in: body
    required: false
    description:
      en: The agencies that RFS uses, at most one for each provider.
      zh: RFS 使用的委托，每个 Provider 最多一个。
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
