name: Stack
kind: structure
service: Stacks
summary:
  en: A stack in a list.
  zh: 列表中的一个资源栈。
fields:
  - name: stack_name
    type: string
    required: true
    description:
      en: The stack's name.
      zh: 资源栈名称。
  - name: description
    type: string
    required: false
    description:
      en: The stack's description.
      zh: 资源栈的描述。
  - name: stack_id
    type: string
    required: false
    description:
      en: The stack's id.
      zh: 资源栈 ID。
  - name: status
    type: string
    required: false
    description:
      en: The stack's [state](guide:states).
      zh: 资源栈的[状态](guide:states)。
    constraints:
      values:
        - CREATION_COMPLETE
        - DEPLOYMENT_IN_PROGRESS
        - DEPLOYMENT_FAILED
        - DEPLOYMENT_COMPLETE
        - ROLLBACK_IN_PROGRESS
        - ROLLBACK_FAILED
        - ROLLBACK_COMPLETE
        - DELETION_IN_PROGRESS
        - DELETION_FAILED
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
  - name: status_message
    type: string
    required: false
    description:
      en: More about the state.
      zh: 状态的补充说明。
