name: UpdateStackSet
kind: operation
service: Stack sets
summary:
  en: Changes a stack set's descriptions, agencies or operation settings.
  zh: 修改资源栈集的描述、委托或操作设置。
http:
  method: PATCH
  path: /v1/stack-sets/{stack_set_name}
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
  - name: stack_set_description
    type: string
    in: body
    required: false
    description:
      en: The stack set's description.
      zh: 资源栈集的描述。
  - name: initial_stack_description
    type: string
    in: body
    required: false
    description:
      en: The description that its stacks start with.
      zh: 其资源栈的初始描述。
  - name: administration_agency_name
    type: string
    in: body
    required: false
    description:
      en: The name of the agency in the managing account.
      zh: 管理账号中的委托名称。
  - name: managed_agency_name
    type: string
    in: body
    required: false
    description:
      en: The name of the agency in the member accounts.
      zh: 成员账号中的委托名称。
  - name: administration_agency_urn
    type: string
    in: body
    required: false
    description:
      en: The URN of the agency in the managing account.
      zh: 管理账号中的委托 URN。
  - name: managed_operation
    type: object
    structure: ManagedOperation
    in: body
    required: false
    description:
      en: How the set runs its operations.
      zh: 资源栈集执行操作的方式。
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
