name: GetStackMetadata
kind: operation
service: Stacks
summary:
  en: Returns a stack's state, settings and variables.
  zh: 查询资源栈的状态、设置和变量。
http:
  method: GET
  path: /v1/{project_id}/stacks/{stack_name}/metadata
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
      - name: stack_id
        type: string
        description:
          en: The stack's id.
          zh: 资源栈 ID。
      - name: stack_name
        type: string
        required: true
        description:
          en: The stack's name.
          zh: 资源栈名称。
      - name: description
        type: string
        description:
          en: The stack's description.
          zh: 资源栈的描述。
      - name: vars_structure
        type: list(object)
        structure: VarsStructure
        description:
          en: Variable values, as a list of names and strings.
          zh: 变量值，以名称和字符串值的列表表示。
      - name: vars_body
        type: string
        description:
          en: Variable values, as the text of a `.tfvars` file.
          zh: 变量值，格式与 `.tfvars` 文件相同。
      - name: enable_deletion_protection
        type: boolean
        description:
          en: Whether the stack is protected from deletion.
          zh: 是否开启删除保护。
      - name: enable_auto_rollback
        type: boolean
        description:
          en: Whether a failed deployment is rolled back.
          zh: 部署失败时是否自动回滚。
      - name: status
        type: string
        description:
          en: The stack's [state](guide:states).
          zh: 资源栈的[状态](guide:states)。
        constraints:
          values:
            - CREATION_COMPLETE
            - DEPLOYMENT_IN_PROGRESS
            - DEPLOYMENT_FAILED
            - DEPLOYMENT_COMPLETE
            - ROLLBACK_IN_PROGRESS
            - ROLLBACK_FAILED
            - ROLLBACK_COMPLETE
            - DELETION_IN_PROGRESS
            - DELETION_FAILED
      - name: agencies
        type: list(object)
        structure: Agency
        description:
          en: The agencies that RFS uses, at most one for each provider.
          zh: RFS 使用的委托，每个 Provider 最多一个。
      - name: status_message
        type: string
        description:
          en: More about the state.
          zh: 状态的补充说明。
      - name: vars_uri_content
        type: string
        description:
          en: The content of the file at `vars_uri`.
          zh: "`vars_uri` 所指文件的内容。"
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
