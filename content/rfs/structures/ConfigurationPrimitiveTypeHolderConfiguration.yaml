name: ConfigurationPrimitiveTypeHolderConfiguration
kind: structure
service: Private hooks
summary:
  en: Which stacks a private hook checks, and what a failed check does.
  zh: 私有 Hook 检查哪些资源栈，以及检查不通过时如何处理。
fields:
  - name: target_stacks
    type: string
    required: false
    default: NONE
    description:
      en: Whether no stack or every stack is checked.
      zh: 不检查任何资源栈，还是检查全部资源栈。
    constraints:
      values: [NONE, ALL]
  - name: failure_mode
    type: string
    required: false
    default: WARN
    description:
      en: After a failed check, `WARN` only records an event, and `FAIL` leaves the stack in `DEPLOYMENT_FAILED`.
      zh: 检查不通过时，`WARN` 只记录事件，`FAIL` 会使资源栈进入 `DEPLOYMENT_FAILED` 状态。
    constraints:
      values: [WARN, FAIL]
