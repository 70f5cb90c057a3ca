name: DeleteStackInstanceDeprecated
kind: operation
service: Stack sets
summary:
  en: Deletes instances of a stack set, in the older way.
  zh: 以旧方式删除资源栈集的实例。
deprecated:
  use: [DeleteStackInstance]
http:
  method: DELETE
  path: /v1/stack-sets/{stack_set_name}/stack-instances
fields:
  - name: stack_set_name
    type: string
    in: path
    required: true
    description:
      en: The stack set's name.
      zh: 资源栈集名称。
  - name: Client-Request-Id
    type: string
    in: header
    required: true
    description:
      en: An id for this request. A UUID is recommended.
      zh: 本次请求的 ID，建议使用 UUID。
  - name: stack_set_id
    type: string
    in: body
    required: false
    description:
      en: The stack set's id. If given, it must match the name.
      zh: 资源栈集 ID，如果提供，必须与名称对应。
  - name: deployment_targets
    type: object
    structure: DeploymentTargets
    in: body
    required: true
    description:
      en: The regions and accounts to work on.
      zh: 要操作的区域和账号。
  - name: operation_preferences
    type: object
    structure: OperationPreferences
    in: body
    required: false
    description:
      en: The operation's order, concurrency and failure tolerance.
      zh: 操作的顺序、并发和容错设置。
  - name: call_identity
    type: string
    in: body
    required: false
    default: SELF
    description:
      en: Whether you call as yourself or as a delegated administrator.
      zh: 以本人身份还是以委托管理员身份调用。
    constraints:
      values: [SELF, DELEGATED_ADMIN]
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
