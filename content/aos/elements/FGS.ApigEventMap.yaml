name: FGS.ApigEventMap
kind: element
service: FGS

summary:
  en: Triggers a function when an API on API Gateway is called.
  zh: 创建 APIG 触发器，在 API 被调用时执行函数。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_fgs_function_trigger }

coverage:
  relationships: none
  note:
    en: Huawei's list of relationships was not seen.
    zh: 未见到华为文档中的关联关系列表。

fields:
  - name: name
    type: string
    required: true
    description:
      en: The trigger's name.
      zh: 触发器的名称。
    constraints: { minLength: 3, maxLength: 24 }
    advisory:
      pattern: '^[A-Za-z\u4e00-\u9fa5][A-Za-z0-9_\u4e00-\u9fa5-]*$'
    rule:
      en: The Chinese edition does not allow `-`.
      zh: 中文版文档不允许使用 `-`。

  - name: protocol
    type: string
    required: true
    default: HTTPS
    description:
      en: The protocol of requests to the API.
      zh: API 的请求协议。
    constraints: { values: [HTTP, HTTPS] }

  - name: apigroup_id
    type: string
    references: APIG.ApiGroup
    required: true
    description:
      en: The ID of the `APIG.ApiGroup` to put the API in.
      zh: API 所属分组（`APIG.ApiGroup`）的 ID。

  - name: env_name
    type: string
    required: true
    default: RELEASE
    description:
      en: The environment that the API is published to, by name.
      zh: API 发布环境的名称。
    constraints: { values: [RELEASE] }

  - name: sl_domain
    type: string
    required: true
    description:
      en: The group's subdomain. Read it from `slDomain` of the `APIG.ApiGroup`.
      zh: 分组的子域名，可取自 `APIG.ApiGroup` 的输出 `slDomain`。

  - name: auth
    type: string
    required: true
    default: IAM
    description:
      en: The authentication that a request must pass.
      zh: 请求须通过的认证方式。
    constraints: { values: [IAM, APP, NONE] }

  - name: timeout
    type: integer
    required: true
    default: 5000
    description:
      en: How long the gateway waits for an answer, in milliseconds.
      zh: 网关等待后端响应的超时时间，单位为毫秒。
    constraints: { min: 1, max: 60000 }

  - name: env_id
    type: string
    required: true
    default: DEFAULT_ENVIRONMENT_RELEASE_ID
    description:
      en: The environment that the API is published to, by ID.
      zh: API 发布环境的 ID。
    constraints: { values: [DEFAULT_ENVIRONMENT_RELEASE_ID] }

  - name: funcId
    type: string
    references: FGS.Function
    required: true
    description:
      en: 'The function that the trigger calls, given by its URN: the `refID` of an `FGS.Function`.'
      zh: 触发器所调用函数的 URN，即 `FGS.Function` 的 `refID`。

outputs: []

samples:
  - title:
      en: Call a function over HTTPS
      zh: 通过 HTTPS 调用函数
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        runtime:
          type: string
          default: Python3.6
          description: A Python runtime that your region offers

      node_templates:
        function:
          type: HuaweiCloud.FGS.Function
          properties:
            name: log-event
            runtime: { get_input: runtime }
            handler: index.handler
            memorySize: 128
            timeout: 10
            codeType: inline
            code: |
              def handler(event, context):
                  print(event)
                  return {"statusCode": 200, "body": "ok"}

        api-group:
          type: HuaweiCloud.APIG.ApiGroup
          properties:
            name: shop_apis
            remark: Public APIs of the shop

        on-request:
          type: HuaweiCloud.FGS.ApigEventMap
          properties:
            name: log_request
            funcId: { get_reference: function }
            apigroup_id: { get_reference: api-group }
            sl_domain: { get_attribute: [api-group, slDomain] }
            protocol: HTTPS
            auth: IAM
            timeout: 5000
          requirements:
            - funcId: { node: function }
            - apigroup_id: { node: api-group }

      outputs:
        api-group-domain:
          value: { get_attribute: [api-group, slDomain] }

sources:
  - https://support.huaweicloud.com/tr-aos/fgs-apigeventmap.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/fgs-apigeventmap.html
  - https://support.huaweicloud.com/eu/tr-aos/fgs-apigeventmap.html
