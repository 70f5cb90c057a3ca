name: EstimateExecutionPlanPrice
kind: operation
service: Execution plans
summary:
  en: Estimates the price of the resources in an execution plan.
  zh: 估算执行计划中资源的价格。
description:
  en: Only some resource types can be priced, and at most 12 yearly or monthly and 24 pay-per-use resources of a template.
  zh: 只支持部分资源类型，每个模板最多估算 12 个包年/包月资源和 24 个按需计费资源。
http:
  method: GET
  path: /v1/{project_id}/stacks/{stack_name}/execution-plans/{execution_plan_name}/prices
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
  - status: 2XX
    description:
      en: Success. The exact code is unknown.
      zh: 成功，确切的状态码未知。
    fields:
      - name: currency
        type: string
        description:
          en: The currency of the prices.
          zh: 价格的币种。
      - name: items
        type: list(object)
        structure: ItemsResponse
        description:
          en: The estimate for each resource.
          zh: 各资源的估算结果。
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
