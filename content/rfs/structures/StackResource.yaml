name: StackResource
kind: structure
service: Stacks
summary:
  en: One resource of a stack.
  zh: 资源栈中的一个资源。
fields:
  - name: physical_resource_id
    type: string
    required: false
    description:
      en: The id of the real resource.
      zh: 实际资源的 ID。
  - name: physical_resource_name
    type: string
    required: false
    description:
      en: The name of the real resource.
      zh: 实际资源的名称。
  - name: logical_resource_name
    type: string
    required: false
    description:
      en: The resource's logical name.
      zh: 资源的逻辑名称。
  - name: logical_resource_type
    type: string
    required: false
    description:
      en: The resource's logical type.
      zh: 资源的逻辑类型。
  - name: index_key
    type: string
    required: false
    description:
      en: The resource's index or key.
      zh: 资源的下标或键。
  - name: resource_status
    type: string
    required: false
    description:
      en: The resource's state.
      zh: 资源的状态。
    constraints:
      values:
        - CREATION_IN_PROGRESS
        - CREATION_FAILED
        - CREATION_COMPLETE
        - DELETION_IN_PROGRESS
        - DELETION_FAILED
        - DELETION_COMPLETE
        - UPDATE_IN_PROGRESS
        - UPDATE_FAILED
        - UPDATE_COMPLETE
  - name: status_message
    type: string
    required: false
    description:
      en: More about the state.
      zh: 状态的补充说明。
  - name: resource_attributes
    type: list(object)
    structure: ResourceAttribute
    required: false
    description:
      en: The resource's attributes.
      zh: 资源的属性。
