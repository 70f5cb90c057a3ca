name: APIG.API
kind: element
service: APIG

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
    constraints: { minLength: 3, maxLength: 64 }
    advisory:
      pattern: '^[A-Za-z][A-Za-z0-9_\u4e00-\u9fff]*$'

  - name: reqMethod
    type: string
    required: true
    default: GET
    constraints: { values: [GET, POST, DELETE, PUT, PATCH, HEAD, OPTIONS, ANY] }

  - name: backendType
    type: string
    required: true
    default: HTTP
    constraints: { values: [HTTP, FUNCTION, MOCK] }

  - name: groupId
    type: string
    typeName: HuaweiCloud.APIG.ApiGroup.Id
    references: APIG.ApiGroup
    required: true

  - name: reqUri
    type: string
    required: true
    constraints: { maxLength: 255 }

  - name: authType
    type: string
    required: true
    default: IAM
    constraints: { values: [NONE, APP, IAM] }

  - name: matchMode
    type: string
    required: true
    default: NORMAL
    constraints: { values: [SWA, NORMAL] }

  - name: cors
    type: boolean
    required: true
    default: false

  - name: mockInfo
    type: object
    structure: APIG.MockInfo
    required: false
    default: {}

  - name: remark
    type: string
    required: false
    constraints: { maxLength: 255 }

  - name: backendApi
    type: object
    structure: APIG.BackendApi
    required: false
    default: { reqUri: unset, reqMethod: GET, urlDomain: unset, reqProtocol: HTTP }

  - name: funcInfo
    type: object
    structure: APIG.FuncInfo
    inferred: true

  - name: reqProtocol
    inferred: true

  - name: strategyId
    type: string
    references: APIG.Throttle
    inferred: true
requirementNames: [groupId, strategyId]

sources:
  - https://support.huaweicloud.com/tr-aos/apig-api.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/apig-api.html
  - https://support.huaweicloud.com/eu/tr-aos/apig-api.html
  - https://www.huaweicloud.com/guide/productsdesc-bms_3da286f00bc85753436318e70f694db2support0
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/apig-apigroup.html
