name: CreateStackSet
kind: operation
service: Stack sets
summary:
  en: Creates a stack set with no instances.
  zh: 创建不含任何实例的资源栈集。
description:
  en: Add instances with `CreateStackInstance`. See [Stack sets](guide:stack-sets).
  zh: 之后用 `CreateStackInstance` 添加实例。参见[资源栈集](guide:stack-sets)。
http:
  method: POST
  path: /v1/stack-sets
fields:
  - name: Client-Request-Id
    type: string
    in: header
    required: true
    description:
      en: An id for this request. A UUID is recommended.
      zh: 本次请求的 ID，建议使用 UUID。
  - name: stack_set_name
    type: string
    in: body
    required: true
    description:
      en: The new stack set's name. It begins with a Latin letter or a Chinese character, may also hold digits, `_` and `-`, and is case-sensitive.
      zh: 新资源栈集的名称。以英文字母或汉字开头，还可以包含数字、`_` 和 `-`，区分大小写。
  - name: stack_set_description
    type: string
    in: body
    required: false
    description:
      en: The stack set's description.
      zh: 资源栈集的描述。
  - name: permission_model
    type: string
    in: body
    required: false
    default: SELF_MANAGED
    description:
      en: "Who creates the agencies: you (`SELF_MANAGED`), or RFS through Organizations (`SERVICE_MANAGED`). It is fixed at creation."
      zh: 由谁创建委托：用户自己（`SELF_MANAGED`），或 RFS 通过组织服务创建（`SERVICE_MANAGED`）。创建后不能更改。
    constraints:
      values: [SELF_MANAGED, SERVICE_MANAGED]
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
  - name: template_body
    type: string
    in: body
    required: false
    description:
      en: The template's text, 50 KB at most. Give this or `template_uri`, not both.
      zh: 模板内容，不超过 50 KB，与 `template_uri` 二选一。
  - name: template_uri
    type: string
    in: body
    required: false
    description:
      en: The OBS address of a `.tf`, `.tf.json` or `.zip` template, 1 MB at most. Give this or `template_body`, not both.
      zh: "`.tf`、`.tf.json` 或 `.zip` 模板的 OBS 地址，文件不超过 1 MB，与 `template_body` 二选一。"
  - name: vars_uri
    type: string
    in: body
    required: false
    description:
      en: The pre-signed OBS address of a `.tfvars` file.
      zh: "`.tfvars` 文件的 OBS 预签名地址。"
  - name: vars_body
    type: string
    in: body
    required: false
    description:
      en: Variable values, as the text of a `.tfvars` file.
      zh: 变量值，格式与 `.tfvars` 文件相同。
  - name: initial_stack_description
    type: string
    in: body
    required: false
    description:
      en: The description that its stacks start with.
      zh: 其资源栈的初始描述。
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
    fields:
      - name: stack_set_id
        type: string
        description:
          en: The stack set's id.
          zh: 资源栈集 ID。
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
