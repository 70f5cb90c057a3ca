name: ShowStackSetTemplate
kind: operation
service: Stack sets
summary:
  en: Downloads the template of a stack set.
  zh: 下载资源栈集的模板。
http:
  method: GET
  path: /v1/stack-sets/{stack_set_name}/templates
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
  - name: access_control_source_ips
    type: list(string)
    in: query
    required: false
    description:
      en: Source IP addresses, for access control.
      zh: 用于访问控制的源 IP 地址。
  - name: access_control_source_vpc_ids
    type: list(string)
    in: query
    required: false
    description:
      en: Source VPC ids, for access control.
      zh: 用于访问控制的源 VPC ID。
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
  - status: 3XX
    description:
      en: A redirect to the download. The exact code is unknown.
      zh: 重定向到下载地址，确切的状态码未知。
    fields:
      - name: Location
        type: string
        in: header
        description:
          en: A pre-signed download link, valid for 5 minutes.
          zh: 预签名下载链接，有效期 5 分钟。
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
