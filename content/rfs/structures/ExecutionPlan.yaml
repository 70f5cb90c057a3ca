name: ExecutionPlan
kind: structure
service: Execution plans
summary:
  en: An execution plan in a list.
  zh: 列表中的一个执行计划。
fields:
  - name: stack_name
    type: string
    required: true
    description:
      en: The stack's name.
      zh: 资源栈名称。
  - name: stack_id
    type: string
    required: false
    description:
      en: The stack's id.
      zh: 资源栈 ID。
  - name: execution_plan_id
    type: string
    required: false
    description:
      en: The plan's id.
      zh: 执行计划 ID。
  - name: execution_plan_name
    type: string
    required: true
    description:
      en: The plan's name.
      zh: 执行计划名称。
  - name: description
    type: string
    required: false
    description:
      en: The plan's description.
      zh: 执行计划的描述。
  - name: status
    type: string
    required: false
    description:
      en: The plan's [state](guide:states).
      zh: 执行计划的[状态](guide:states)。
    constraints:
      values:
        - CREATION_IN_PROGRESS
        - CREATION_FAILED
        - AVAILABLE
        - APPLY_IN_PROGRESS
        - APPLIED
  - name: status_message
    type: string
    required: false
    description:
      en: More about the state, such as why creation failed.
      zh: 状态的补充说明，例如生成失败的原因。
  - name: create_time
    type: string
    required: false
    description:
      en: When it was created.
      zh: 创建时间。
  - name: apply_time
    type: string
    required: false
    description:
      en: When the plan was applied.
      zh: 计划的执行时间。
