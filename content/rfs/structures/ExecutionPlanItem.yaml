name: ExecutionPlanItem
kind: structure
service: Execution plans
summary:
  en: A planned change to one resource.
  zh: 单个资源的计划变更。
fields:
  - name: resource_type
    type: string
    required: false
    description:
      en: The resource's type.
      zh: 资源类型。
  - name: resource_name
    type: string
    required: false
    description:
      en: The resource's name.
      zh: 资源名称。
  - name: index
    type: string
    required: false
    description:
      en: The resource's index.
      zh: 资源的下标。
  - name: action
    type: string
    required: false
    description:
      en: What would happen. `ADD_THEN_DELETE` and `DELETE_THEN_ADD` replace the resource, and with `NO_OPERATION` only its dependencies change.
      zh: 将执行的动作。`ADD_THEN_DELETE` 和 `DELETE_THEN_ADD` 表示替换资源，`NO_OPERATION` 表示只有依赖关系变化。
    constraints:
      values: [ADD, ADD_THEN_DELETE, DELETE, DELETE_THEN_ADD, UPDATE, NO_OPERATION]
  - name: action_reason
    type: string
    required: false
    description:
      en: The reason for the action.
      zh: 执行该动作的原因。
  - name: provider_name
    type: string
    required: false
    description:
      en: The resource's provider.
      zh: 资源所属的 Provider。
  - name: mode
    type: string
    required: false
    description:
      en: Whether it is a data source or a resource.
      zh: 是数据源还是资源。
    constraints:
      values: [DATA, RESOURCE]
  - name: drifted
    type: boolean
    required: false
    description:
      en: Whether the resource has drifted.
      zh: 资源是否发生了偏差。
  - name: imported
    type: boolean
    required: false
    description:
      en: Whether the resource is imported.
      zh: 资源是否为导入的。
  - name: resource_id
    type: string
    required: false
    description:
      en: The resource's id.
      zh: 资源 ID。
  - name: attributes
    type: list(object)
    structure: ExecutionPlanDiffAttribute
    required: false
    description:
      en: The changes to its attributes.
      zh: 属性的变更。
