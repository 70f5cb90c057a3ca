name: StackInstance
kind: structure
service: Stack sets
summary:
  en: A stack set's entry for one account in one region.
  zh: 资源栈集在某个账号、某个区域中的实例。
fields:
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
  - name: status
    type: string
    required: false
    description:
      en: The instance's state.
      zh: 实例的状态。
    constraints:
      values:
        - WAIT_IN_PROGRESS
        - CANCEL_COMPLETE
        - OPERATION_IN_PROGRESS
        - OPERATION_FAILED
        - INOPERABLE
        - OPERATION_COMPLETE
  - name: status_message
    type: string
    required: false
    description:
      en: More about the state.
      zh: 状态的补充说明。
  - name: stack_id
    type: string
    required: false
    description:
      en: The id of the linked stack.
      zh: 所关联资源栈的 ID。
  - name: stack_name
    type: string
    required: false
    description:
      en: The name of the linked stack.
      zh: 所关联资源栈的名称。
  - name: stack_domain_id
    type: string
    required: false
    description:
      en: The id of the stack's account.
      zh: 资源栈所属账号的 ID。
  - name: latest_stack_set_operation_id
    type: string
    required: false
    description:
      en: The id of its most recent stack set operation.
      zh: 最近一次资源栈集操作的 ID。
  - name: region
    type: string
    required: false
    description:
      en: The stack's region.
      zh: 资源栈所在的区域。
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
