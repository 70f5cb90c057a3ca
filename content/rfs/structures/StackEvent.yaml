name: StackEvent
kind: structure
service: Stacks
summary:
  en: Something that happened in a stack.
  zh: 资源栈中发生的一个事件。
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
  - name: resource_id_key
    type: string
    required: false
    description:
      en: The key of the resource's id.
      zh: 资源 ID 的键名。
  - name: resource_id_value
    type: string
    required: false
    description:
      en: The value of the resource's id.
      zh: 资源 ID 的值。
  - name: resource_key
    type: string
    required: false
    description:
      en: The resource's key.
      zh: 资源的键。
  - name: time
    type: string
    required: false
    description:
      en: When it happened.
      zh: 事件发生的时间。
  - name: event_type
    type: string
    required: false
    description:
      en: The kind of event.
      zh: 事件类型。
    constraints:
      values:
        - LOG
        - ERROR
        - DRIFT
        - SUMMARY
        - CREATION_IN_PROGRESS
        - CREATION_FAILED
        - CREATION_COMPLETE
        - DELETION_IN_PROGRESS
        - DELETION_FAILED
        - DELETION_COMPLETE
        - UPDATE_IN_PROGRESS
        - UPDATE_FAILED
        - UPDATE_COMPLETE
  - name: event_message
    type: string
    required: false
    description:
      en: The event's message.
      zh: 事件消息。
  - name: elapsed_seconds
    type: integer
    required: false
    description:
      en: The time taken, in seconds.
      zh: 耗时，单位为秒。
    constraints:
      format: int32
