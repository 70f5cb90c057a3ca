name: ShowStackInstance
kind: operation
service: Stack sets
summary:
  en: Returns one instance of a stack set.
  zh: 查询资源栈集的一个实例。
http:
  method: GET
  path: /v1/stack-sets/{stack_set_name}/stack-instances/{stack_instance_addr}
fields:
  - name: stack_set_name
    type: string
    in: path
    required: true
    description:
      en: The stack set's name.
      zh: 资源栈集名称。
  - name: stack_instance_addr
    type: string
    in: path
    required: true
    description:
      en: The instance's address, `<region>/<account id>`, with the slash written as `%2F`.
      zh: 实例的地址，格式为 `<region>/<account id>`，其中的斜杠写作 `%2F`。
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
      - name: status
        type: string
        description:
          en: The instance's state.
          zh: 实例的状态。
        constraints:
          values:
            - WAIT_IN_PROGRESS
            - CANCEL_COMPLETE
            - OPERATION_IN_PROGRESS
            - OPERATION_FAILED
            - INOPERABLE
            - OPERATION_COMPLETE
      - name: status_message
        type: string
        description:
          en: More about the state.
          zh: 状态的补充说明。
      - name: stack_id
        type: string
        description:
          en: The id of the linked stack.
          zh: 所关联资源栈的 ID。
      - name: stack_name
        type: string
        description:
          en: The name of the linked stack.
          zh: 所关联资源栈的名称。
      - name: stack_domain_id
        type: string
        description:
          en: The id of the stack's account.
          zh: 资源栈所属账号的 ID。
      - name: latest_stack_set_operation_id
        type: string
        description:
          en: The id of its most recent stack set operation.
          zh: 最近一次资源栈集操作的 ID。
      - name: region
        type: string
        description:
          en: The stack's region.
          zh: 资源栈所在的区域。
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
      - name: var_overrides
        type: any
        description:
          en: The instance's overrides of the set's variables.
          zh: 该实例对资源栈集变量的覆盖。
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
