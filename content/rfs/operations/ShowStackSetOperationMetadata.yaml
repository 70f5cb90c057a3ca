name: ShowStackSetOperationMetadata
kind: operation
service: Stack sets
summary:
  en: Returns the state and settings of a stack set operation.
  zh: 查询资源栈集操作的状态和设置。
http:
  method: GET
  path: /v1/stack-sets/{stack_set_name}/operations/{stack_set_operation_id}/metadata
fields:
  - name: stack_set_name
    type: string
    in: path
    required: true
    description:
      en: The stack set's name.
      zh: 资源栈集名称。
  - name: stack_set_operation_id
    type: string
    in: path
    required: true
    description:
      en: The id of the stack set operation.
      zh: 资源栈集操作的 ID。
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
      - name: stack_set_operation_id
        type: string
        description:
          en: The id of the stack set operation.
          zh: 资源栈集操作的 ID。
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
      - name: status
        type: string
        description:
          en: The operation's state.
          zh: 操作的状态。
        constraints:
          values:
            - QUEUE_IN_PROGRESS
            - OPERATION_IN_PROGRESS
            - OPERATION_COMPLETE
            - OPERATION_FAILED
            - STOP_IN_PROGRESS
            - STOP_COMPLETE
            - STOP_FAILED
      - name: status_message
        type: string
        description:
          en: More about the state.
          zh: 状态的补充说明。
      - name: action
        type: string
        description:
          en: What the operation does.
          zh: 操作的类型。
        constraints:
          values:
            - CREATE_STACK_INSTANCES
            - DELETE_STACK_INSTANCES
            - DEPLOY_STACK_SET
            - DEPLOY_STACK_INSTANCES
            - UPDATE_STACK_INSTANCES
      - name: administration_agency_name
        type: string
        description:
          en: The name of the agency in the managing account.
          zh: 管理账号中的委托名称。
      - name: administration_agency_urn
        type: string
        description:
          en: The URN of the agency in the managing account.
          zh: 管理账号中的委托 URN。
      - name: managed_agency_name
        type: string
        description:
          en: The name of the agency in the member accounts.
          zh: 成员账号中的委托名称。
      - name: deployment_targets
        type: object
        structure: DeploymentTargets
        required: true
        description:
          en: The regions and accounts to work on.
          zh: 要操作的区域和账号。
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
      - name: operation_preferences
        type: object
        structure: OperationPreferences
        description:
          en: The operation's order, concurrency and failure tolerance.
          zh: 操作的顺序、并发和容错设置。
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
