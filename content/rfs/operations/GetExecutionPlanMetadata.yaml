name: GetExecutionPlanMetadata
kind: operation
service: Execution plans
summary:
  en: Returns an execution plan's state, variables and totals.
  zh: 查询执行计划的状态、变量和变更统计。
http:
  method: GET
  path: /v1/{project_id}/stacks/{stack_name}/execution-plans/{execution_plan_name}/metadata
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
  - name: execution_plan_name
    type: string
    in: path
    required: true
    description:
      en: The plan's name.
      zh: 执行计划名称。
  - name: stack_id
    type: string
    in: query
    required: false
    description:
      en: The stack's id. If given, it must match the name.
      zh: 资源栈 ID，如果提供，必须与名称对应。
  - name: execution_plan_id
    type: string
    in: query
    required: false
    description:
      en: The plan's id. If given, it must match the name.
      zh: 执行计划 ID，如果提供，必须与名称对应。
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
      - name: execution_plan_id
        type: string
        description:
          en: The plan's id.
          zh: 执行计划 ID。
      - name: execution_plan_name
        type: string
        required: true
        description:
          en: The plan's name.
          zh: 执行计划名称。
      - name: description
        type: string
        description:
          en: The plan's description.
          zh: 执行计划的描述。
      - name: vars_structure
        type: list(object)
        structure: VarsStructure
        description:
          en: Variable values, as a list of names and strings.
          zh: 变量值，以名称和字符串值的列表表示。
      - name: vars_uri_content
        type: string
        description:
          en: The content of the file at `vars_uri`.
          zh: "`vars_uri` 所指文件的内容。"
      - name: vars_body
        type: string
        description:
          en: Variable values, as the text of a `.tfvars` file.
          zh: 变量值，格式与 `.tfvars` 文件相同。
      - name: status
        type: string
        description:
          en: The plan's [state](guide:states).
          zh: 执行计划的[状态](guide:states)。
        constraints:
          values:
            - CREATION_IN_PROGRESS
            - CREATION_FAILED
            - AVAILABLE
            - APPLY_IN_PROGRESS
            - APPLIED
      - name: status_message
        type: string
        description:
          en: More about the state, such as why creation failed.
          zh: 状态的补充说明，例如生成失败的原因。
      - name: create_time
        type: string
        description:
          en: When it was created.
          zh: 创建时间。
      - name: apply_time
        type: string
        description:
          en: When the plan was applied.
          zh: 计划的执行时间。
      - name: summary
        type: object
        structure: ExecutionPlanSummary
        description:
          en: How many resources the plan affects.
          zh: 计划涉及的资源数量。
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
