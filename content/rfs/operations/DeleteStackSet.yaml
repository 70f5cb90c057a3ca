name: DeleteStackSet
kind: operation
service: Stack sets
summary:
  en: Deletes a stack set.
  zh: 删除资源栈集。
description:
  en: The set must be `IDLE` and have no instances.
  zh: 资源栈集必须处于 `IDLE` 状态，且不含任何实例。
http:
  method: DELETE
  path: /v1/stack-sets/{stack_set_name}
fields:
  - name: stack_set_name
    type: string
    in: path
    required: true
    description:
      en: The stack set's name.
      zh: 资源栈集名称。
  - name: stack_set_id
    type: string
    in: query
    required: false
    description:
      en: The stack set's id. If given, it must match the name.
      zh: 资源栈集 ID，如果提供，必须与名称对应。
  - name: call_identity
    type: string
    in: query
    required: false
    default: SELF
    description:
      en: Whether you call as yourself or as a delegated administrator.
      zh: 以本人身份还是以委托管理员身份调用。
    constraints:
      values: [SELF, DELEGATED_ADMIN]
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
