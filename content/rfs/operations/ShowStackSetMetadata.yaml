name: ShowStackSetMetadata
kind: operation
service: Stack sets
summary:
  en: Returns a stack set's state, settings and variables.
  zh: 查询资源栈集的状态、设置和变量。
http:
  method: GET
  path: /v1/stack-sets/{stack_set_name}/metadata
fields:
  - name: stack_set_name
    type: string
    in: path
    required: true
    description:
      en: The stack set's name.
      zh: 资源栈集名称。
  - name: stack_set_id
    type: string
    in: query
    required: false
    description:
      en: The stack set's id. If given, it must match the name.
      zh: 资源栈集 ID，如果提供，必须与名称对应。
  - name: call_identity
    type: string
    in: query
    required: false
    default: SELF
    description:
      en: Whether you call as yourself or as a delegated administrator.
      zh: 以本人身份还是以委托管理员身份调用。
    constraints:
      values: [SELF, DELEGATED_ADMIN]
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
      - name: stack_set_id
        type: string
        description:
          en: The stack set's id.
          zh: 资源栈集 ID。
      - name: stack_set_name
        type: string
        required: true
        description:
          en: The stack set's name.
          zh: 资源栈集名称。
      - name: stack_set_description
        type: string
        description:
          en: The stack set's description.
          zh: 资源栈集的描述。
      - name: initial_stack_description
        type: string
        description:
          en: The description that its stacks start with.
          zh: 其资源栈的初始描述。
      - name: permission_model
        type: string
        description:
          en: "Who creates the agencies: you (`SELF_MANAGED`), or RFS through Organizations (`SERVICE_MANAGED`). It is fixed at creation."
          zh: 由谁创建委托：用户自己（`SELF_MANAGED`），或 RFS 通过组织服务创建（`SERVICE_MANAGED`）。创建后不能更改。
        constraints:
          values: [SELF_MANAGED, SERVICE_MANAGED]
      - name: administration_agency_name
        type: string
        description:
          en: The name of the agency in the managing account.
          zh: 管理账号中的委托名称。
      - name: managed_agency_name
        type: string
        description:
          en: The name of the agency in the member accounts.
          zh: 成员账号中的委托名称。
      - name: status
        type: string
        description:
          en: The stack set's state.
          zh: 资源栈集的状态。
        constraints:
          values: [IDLE, OPERATION_IN_PROGRESS, DEACTIVATED]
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
      - name: administration_agency_urn
        type: string
        description:
          en: The URN of the agency in the managing account.
          zh: 管理账号中的委托 URN。
      - name: managed_operation
        type: object
        structure: ManagedOperation
        description:
          en: How the set runs its operations.
          zh: 资源栈集执行操作的方式。
      - name: organizational_unit_ids
        type: list(string)
        description:
          en: The ids of the set's organizational units.
          zh: 资源栈集的组织单元 ID。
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
