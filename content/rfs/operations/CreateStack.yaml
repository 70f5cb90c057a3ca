name: CreateStack
kind: operation
service: Stacks
summary:
  en: Creates a stack, and deploys a template to it if one is given.
  zh: 创建资源栈；如果提供了模板，则同时部署。
description:
  en: With neither `template_body` nor `template_uri`, the stack is created empty. See [Concepts](guide:concepts).
  zh: "`template_body` 和 `template_uri` 都不传时，创建的是空资源栈。参见[基本概念](guide:concepts)。"
http:
  method: POST
  path: /v1/{project_id}/stacks
fields:
  - name: project_id
    type: string
    in: path
    required: true
    description:
      en: The project's id.
      zh: 项目 ID。
  - name: Client-Request-Id
    type: string
    in: header
    required: true
    description:
      en: An id for this request. A UUID is recommended.
      zh: 本次请求的 ID，建议使用 UUID。
  - name: stack_name
    type: string
    in: body
    required: true
    description:
      en: The new stack's name. It begins with a Latin letter or a Chinese character, may also hold digits, `_` and `-`, and is case-sensitive.
      zh: 新资源栈的名称。以英文字母或汉字开头，还可以包含数字、`_` 和 `-`，区分大小写。
  - name: agencies
    type: list(object)
    structure: Agency
    in: body
    required: false
    description:
      en: The agencies that RFS uses, at most one for each provider.
      zh: RFS 使用的委托，每个 Provider 最多一个。
  - name: description
    type: string
    in: body
    required: false
    description:
      en: The stack's description.
      zh: 资源栈的描述。
  - name: enable_deletion_protection
    type: boolean
    in: body
    required: false
    default: false
    description:
      en: Whether the stack is protected from deletion.
      zh: 是否开启删除保护。
  - name: enable_auto_rollback
    type: boolean
    in: body
    required: false
    default: false
    description:
      en: Whether a failed deployment is rolled back. It cannot be on for a template that imports resources.
      zh: 部署失败时是否自动回滚。模板含有资源导入时不能开启。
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
  - name: vars_body
    type: string
    in: body
    required: false
    description:
      en: Variable values, as the text of a `.tfvars` file.
      zh: 变量值，格式与 `.tfvars` 文件相同。
  - name: vars_structure
    type: list(object)
    structure: VarsStructure
    in: body
    required: false
    description:
      en: Variable values, as a list of names and strings. A variable set here cannot also be in `vars_body` or `vars_uri`.
      zh: 变量值，以名称和字符串值的列表表示。这里设置的变量不能再出现在 `vars_body` 或 `vars_uri` 中。
  - name: vars_uri
    type: string
    in: body
    required: false
    description:
      en: The pre-signed OBS address of a `.tfvars` file.
      zh: "`.tfvars` 文件的 OBS 预签名地址。"
responses:
  - status: "201"
    description:
      en: Created. These status codes are from the Open Telekom Cloud edition.
      zh: 创建成功。这些状态码来自 Open Telekom Cloud 版本。
    fields:
      - name: stack_id
        type: string
        description:
          en: The stack's id.
          zh: 资源栈 ID。
      - name: deployment_id
        type: string
        description:
          en: The deployment's id.
          zh: 部署 ID。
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
