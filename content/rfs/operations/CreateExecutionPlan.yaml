name: CreateExecutionPlan
kind: operation
service: Execution plans
summary:
  en: Creates a preview of what a template would change in a stack.
  zh: 创建执行计划，预览模板会对资源栈做出的变更。
description:
  en: The stack must exist, and its state must not end in `IN_PROGRESS`. Creation may wait up to 1 hour. No resource changes until `ApplyExecutionPlan`.
  zh: 资源栈必须已存在，且状态不能以 `IN_PROGRESS` 结尾。创建最长可能等待 1 小时。调用 `ApplyExecutionPlan` 之前，资源不会有任何变化。
http:
  method: POST
  path: /v1/{project_id}/stacks/{stack_name}/execution-plans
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
  - name: stack_id
    type: string
    in: body
    required: false
    description:
      en: The stack's id. If given, it must match the name.
      zh: 资源栈 ID，如果提供，必须与名称对应。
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
  - name: execution_plan_name
    type: string
    in: body
    required: true
    description:
      en: The new plan's name. It begins with a Latin letter or a Chinese character, may also hold digits, `_` and `-`, and is case-sensitive.
      zh: 新执行计划的名称。以英文字母或汉字开头，还可以包含数字、`_` 和 `-`，区分大小写。
  - name: description
    type: string
    in: body
    required: false
    description:
      en: The plan's description.
      zh: 执行计划的描述。
  - name: vars_structure
    type: list(object)
    structure: VarsStructure
    in: body
    required: false
    description:
      en: Variable values, as a list of names and strings. A variable set here cannot also be in `vars_body` or `vars_uri`.
      zh: 变量值，以名称和字符串值的列表表示。这里设置的变量不能再出现在 `vars_body` 或 `vars_uri` 中。
  - name: vars_body
    type: string
    in: body
    required: false
    description:
      en: Variable values, as the text of a `.tfvars` file.
      zh: 变量值，格式与 `.tfvars` 文件相同。
  - name: vars_uri
    type: string
    in: body
    required: false
    description:
      en: The pre-signed OBS address of a `.tfvars` file.
      zh: "`.tfvars` 文件的 OBS 预签名地址。"
responses:
  - status: "202"
    description:
      en: Accepted. These status codes are from the Open Telekom Cloud edition.
      zh: 请求已接受。这些状态码来自 Open Telekom Cloud 版本。
    fields:
      - name: execution_plan_id
        type: string
        description:
          en: The plan's id.
          zh: 执行计划 ID。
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
