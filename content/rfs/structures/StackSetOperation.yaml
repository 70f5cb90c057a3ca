name: StackSetOperation
kind: structure
service: Stack sets
summary:
  en: A stack set operation in a list.
  zh: 列表中的一次资源栈集操作。
fields:
  - name: operation_id
    type: string
    required: false
    description:
      en: The id of the stack set operation.
      zh: 资源栈集操作的 ID。
  - name: stack_set_id
    type: string
    required: false
    description:
      en: The stack set's id.
      zh: 资源栈集 ID。
  - name: stack_set_name
    type: string
    required: true
    description:
      en: The stack set's name.
      zh: 资源栈集名称。
  - name: action
    type: string
    required: false
    description:
      en: What the operation does.
      zh: 操作的类型。
    constraints:
      values:
        - CREATE_STACK_INSTANCES
        - DELETE_STACK_INSTANCES
        - DEPLOY_STACK_SET
        - DEPLOY_STACK_INSTANCES
        - UPDATE_STACK_INSTANCES
  - name: status
    type: string
    required: false
    description:
      en: The operation's state.
      zh: 操作的状态。
    constraints:
      values:
        - QUEUE_IN_PROGRESS
        - OPERATION_IN_PROGRESS
        - OPERATION_COMPLETE
        - OPERATION_FAILED
        - STOP_IN_PROGRESS
        - STOP_COMPLETE
        - STOP_FAILED
  - name: status_message
    type: string
    required: false
    description:
      en: More about the state.
      zh: 状态的补充说明。
  - name: create_time
    type: string
    required: false
    description:
      en: When it was created.
      zh: 创建时间。
  - name: update_time
    type: string
    required: false
    description:
      en: When it was last updated.
      zh: 最近更新时间。
