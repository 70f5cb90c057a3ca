name: StackSet
kind: structure
service: Stack sets
summary:
  en: A stack set in a list.
  zh: 列表中的一个资源栈集。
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
  - name: stack_set_description
    type: string
    required: false
    description:
      en: The stack set's description.
      zh: 资源栈集的描述。
  - name: permission_model
    type: string
    required: false
    description:
      en: "Who creates the agencies: you (`SELF_MANAGED`), or RFS through Organizations (`SERVICE_MANAGED`). It is fixed at creation."
      zh: 由谁创建委托：用户自己（`SELF_MANAGED`），或 RFS 通过组织服务创建（`SERVICE_MANAGED`）。创建后不能更改。
    constraints:
      values: [SELF_MANAGED, SERVICE_MANAGED]
  - name: status
    type: string
    required: false
    description:
      en: The stack set's state.
      zh: 资源栈集的状态。
    constraints:
      values: [IDLE, OPERATION_IN_PROGRESS, DEACTIVATED]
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
