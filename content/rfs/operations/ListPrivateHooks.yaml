name: ListPrivateHooks
kind: operation
service: Private hooks
summary:
  en: Lists private hooks.
  zh: 列出私有 Hook。
http:
  method: GET
  path: /v1/private-hooks
fields:
  - name: sort_key
    type: list(string)
    in: query
    required: false
    description:
      en: What to sort by.
      zh: 排序依据。
    constraints:
      values: [create_time]
  - name: sort_dir
    type: list(string)
    in: query
    required: false
    description:
      en: Ascending or descending order.
      zh: 升序或降序。
    constraints:
      values: [asc, desc]
  - name: marker
    type: string
    in: query
    required: false
    description:
      en: The marker of the page to return.
      zh: 要返回的那一页的分页标记。
  - name: limit
    type: integer
    in: query
    required: false
    description:
      en: The most items to return.
      zh: 最多返回的条数。
    constraints:
      format: int32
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
    fields:
      - name: page_info
        type: object
        structure: PageInfo
        description:
          en: Where this page lies in the list.
          zh: 分页信息。
      - name: hooks
        type: list(object)
        structure: PrivateHookSummary
        description:
          en: The hooks.
          zh: Hook 列表。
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
