name: APIG.API
kind: element
service: APIG

summary:
  en: Publishes an API on API Gateway, and routes its requests to a web server, a function or a mock.
  zh: 在 API 网关上定义 API，并把请求转发到 Web 服务、函数或 Mock 后端。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_api_gateway_api }

coverage:
  fields: partial
  outputs: none
  relationships: none
  note:
    en: Only some of the properties in Huawei's documentation were seen, so there may be more. Its lists of outputs and relationships were not seen.
    zh: 华为文档中的属性只见到一部分，实际可能更多。未见到输出和关联关系列表。

fields:
  - name: name
    type: string
    required: true
    description:
      en: The API's name.
      zh: API 的名称。
    constraints: { minLength: 3, maxLength: 64 }
    advisory:
      pattern: '^[A-Za-z][A-Za-z0-9_\u4e00-\u9fff]*$'
    rule:
      en: Start with an ASCII letter. After it, use letters, digits, `_` or Chinese characters.
      zh: 以英文字母开头，其后可使用字母、数字、`_` 或汉字。

  - name: reqMethod
    type: string
    required: true
    default: GET
    description:
      en: The HTTP method that the API accepts.
      zh: API 接受的 HTTP 方法。
    constraints: { values: [GET, POST, DELETE, PUT, PATCH, HEAD, OPTIONS, ANY] }

  - name: backendType
    type: string
    required: true
    default: HTTP
    description:
      en: 'What answers requests: a web server (`HTTP`), a function (`FUNCTION`) or a fixed reply (`MOCK`).'
      zh: 由谁响应请求：Web 服务（`HTTP`）、函数（`FUNCTION`）或固定响应（`MOCK`）。
    constraints: { values: [HTTP, FUNCTION, MOCK] }

  - name: groupId
    type: string
    typeName: HuaweiCloud.APIG.ApiGroup.Id
    references: APIG.ApiGroup
    required: true
    description:
      en: The ID of the group to put the API in.
      zh: API 所属分组的 ID。
    rule:
      en: If this blueprint creates it, also list that element under `requirements`.
      zh: 若由本模板创建，还须在 `requirements` 中声明对该元素的依赖。

  - name: reqUri
    type: string
    required: true
    description:
      en: The path at which the API is served.
      zh: API 的请求路径。
    constraints: { maxLength: 255 }

  - name: authType
    type: string
    required: true
    default: IAM
    description:
      en: The authentication that a request must pass.
      zh: 请求须通过的认证方式。
    constraints: { values: [NONE, APP, IAM] }

  - name: matchMode
    type: string
    required: true
    default: NORMAL
    description:
      en: '`NORMAL` matches the whole path, and `SWA` any path that starts with it.'
      zh: 路径匹配方式：`NORMAL` 为完全匹配，`SWA` 为前缀匹配。
    constraints: { values: [SWA, NORMAL] }

  - name: cors
    type: boolean
    required: true
    default: false
    description:
      en: Whether browsers may call the API from another origin.
      zh: 是否允许跨域访问。

  - name: mockInfo
    type: object
    structure: APIG.MockInfo
    required: false
    default: {}
    description:
      en: The backend to use when `backendType` is `MOCK`.
      zh: '`backendType` 为 `MOCK` 时使用的后端。'

  - name: remark
    type: string
    required: false
    description:
      en: Your own remarks on the API.
      zh: API 的备注。
    constraints: { maxLength: 255 }

  - name: backendApi
    type: object
    structure: APIG.BackendApi
    required: false
    default: { reqUri: unset, reqMethod: GET, urlDomain: unset, reqProtocol: HTTP }
    description:
      en: The backend to use when `backendType` is `HTTP`.
      zh: '`backendType` 为 `HTTP` 时使用的后端。'

  - name: funcInfo
    type: object
    structure: APIG.FuncInfo
    inferred: true
    description:
      en: The backend to use when `backendType` is `FUNCTION`.
      zh: '`backendType` 为 `FUNCTION` 时使用的后端。'

  - name: reqProtocol
    inferred: true
    description:
      en: The protocol of requests to the API.
      zh: API 的请求协议。

  - name: strategyId
    type: string
    references: APIG.Throttle
    inferred: true
    description:
      en: The ID of the `APIG.Throttle` to apply.
      zh: 要绑定的流控策略（`APIG.Throttle`）的 ID。
requirementNames: [groupId, strategyId]

samples:
  - title:
      en: A throttled API in front of a web server
      zh: 转发到 Web 服务并限流的 API
    description:
      en: Not all of this element's properties are known, so the service may ask for more than this sets.
      zh: 该元素的属性并未全部收录，实际部署时可能还需设置其他属性。
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        calls-per-minute:
          type: integer
          default: 1000
          description: From all callers together
        backend:
          type: string
          default: orders.example.com:443
          description: Host and port of the web server

      node_templates:
        api-group:
          type: HuaweiCloud.APIG.ApiGroup
          properties:
            name: shop_apis
            remark: Public APIs of the shop

        throttle:
          type: HuaweiCloud.APIG.Throttle
          properties:
            name: per_minute
            timeInterval: 1
            timeUnit: MINUTE
            apiCallLimits: { get_input: calls-per-minute }
            userCallLimits: 100
            appCallLimits: 50

        api:
          type: HuaweiCloud.APIG.API
          properties:
            name: list_orders
            groupId: { get_reference: api-group }
            strategyId: { get_reference: throttle }
            reqProtocol: HTTPS
            reqMethod: GET
            reqUri: /orders
            matchMode: NORMAL
            authType: APP
            cors: false
            backendType: HTTP
            backendApi:
              urlDomain: { get_input: backend }
              reqProtocol: HTTPS
              reqMethod: GET
              reqUri: /v1/orders
              timeout: 5000
          requirements:
            - groupId: { node: api-group }
            - strategyId: { node: throttle }

      outputs:
        api-group-domain:
          value: { get_attribute: [api-group, slDomain] }

sources:
  - https://support.huaweicloud.com/tr-aos/apig-api.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/apig-api.html
  - https://support.huaweicloud.com/eu/tr-aos/apig-api.html
  - https://www.huaweicloud.com/guide/productsdesc-bms_3da286f00bc85753436318e70f694db2support0
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/apig-apigroup.html
