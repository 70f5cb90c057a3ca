name: FGS.ApigEventMap
kind: element
service: FGS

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
    constraints: { minLength: 3, maxLength: 24 }
    advisory:
      pattern: '^[A-Za-z\u4e00-\u9fa5][A-Za-z0-9_\u4e00-\u9fa5-]*$'

  - name: protocol
    type: string
    required: true
    default: HTTPS
    constraints: { values: [HTTP, HTTPS] }

  - name: apigroup_id
    type: string
    references: APIG.ApiGroup
    required: true

  - name: env_name
    type: string
    required: true
    default: RELEASE
    constraints: { values: [RELEASE] }

  - name: sl_domain
    type: string
    required: true

  - name: auth
    type: string
    required: true
    default: IAM
    constraints: { values: [IAM, APP, NONE] }

  - name: timeout
    type: integer
    required: true
    default: 5000
    constraints: { min: 1, max: 60000 }

  - name: env_id
    type: string
    required: true
    default: DEFAULT_ENVIRONMENT_RELEASE_ID
    constraints: { values: [DEFAULT_ENVIRONMENT_RELEASE_ID] }

  - name: funcId
    type: string
    references: FGS.Function
    required: true

outputs: []

sources:
  - https://support.huaweicloud.com/tr-aos/fgs-apigeventmap.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/fgs-apigeventmap.html
  - https://support.huaweicloud.com/eu/tr-aos/fgs-apigeventmap.html
