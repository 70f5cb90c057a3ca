name: ApplyExecutionPlan
kind: operation
service: Execution plans
summary:
  en: Deploys the changes of an execution plan.
  zh: 按执行计划部署变更。
description:
  en: A plan goes stale when its stack is deployed in any way, and applying it then answers 403. Look at the stack's [state](guide:states) to learn whether applying succeeded.
  zh: 资源栈以任何方式部署之后，原有计划即告过期，再执行会返回 403。执行是否成功，要看资源栈的[状态](guide:states)。
http:
  method: POST
  path: /v1/{project_id}/stacks/{stack_name}/execution-plans/{execution_plan_name}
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
  - name: Client-Request-Id
    type: string
    in: header
    required: true
    description:
      en: An id for this request. A UUID is recommended.
      zh: 本次请求的 ID，建议使用 UUID。
  - name: execution_plan_id
    type: string
    in: body
    required: false
    description:
      en: The plan's id. If given, it must match the name.
      zh: 执行计划 ID，如果提供，必须与名称对应。
  - name: stack_id
    type: string
    in: body
    required: false
    description:
      en: The stack's id. If given, it must match the name.
      zh: 资源栈 ID，如果提供，必须与名称对应。
responses:
  - status: "202"
    description:
      en: Accepted. These status codes are from the Open Telekom Cloud edition.
      zh: 请求已接受。这些状态码来自 Open Telekom Cloud 版本。
    fields:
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
  - status: "404"
    description:
      en: Not found. The body is as for 400.
      zh: 对象不存在。响应体与 400 相同。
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
