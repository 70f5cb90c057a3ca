name: FGS.Function
kind: element
service: FGS

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_fgs_function }

coverage:
  fields: partial
  outputs: partial
  relationships: none
  note:
    en: Only some of the properties and outputs in Huawei's documentation were seen, so there may be more. Its list of relationships was not seen.
    zh: 华为文档中的属性和输出只见到一部分，实际可能更多。未见到关联关系列表。

fields:
  - name: code
    type: string
    required: true
    default: ''

  - name: memorySize
    type: integer
    required: true
    default: 128
    constraints: { values: [128, 256, 512, 768, 1024, 1280, 1536] }

  - name: handler
    type: string
    required: true
    default: index.handler
    advisory:
      pattern: '^.*\..*$'

  - name: timeout
    type: integer
    required: true
    default: 3
    constraints: { min: 3, max: 300 }

  - name: codeType
    type: string
    required: true
    constraints: { values: [inline, obs] }

  - name: name
    inferred: true

  - name: description
    type: string
    required: false
    constraints: { minLength: 0, maxLength: 512 }

  - name: environment
    type: object
    structure: FGS.Environment
    required: false
    default: { variables: {} }

  - name: dependencyPkg
    type: string
    required: false

  - name: role
    type: string
    required: false

  - name: codeUrl

  - name: runtime
    inferred: true

outputs:
  - name: refID

sources:
  - https://support.huaweicloud.com/tr-aos/fgs-function.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/fgs-function.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/fgs-function.html
  - https://support.huaweicloud.com/eu/tr-aos/fgs-function.html
  - https://huaweicloud.com/guide/productsdesc-bms_c4a74a253d459f486c98ab238d933a2esupport0
  - https://huaweicloud.com/s/JeWvueixoeWtmOWCqOiuvue9rui3qOWfn-inhOWImSU/t_30_p_10/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
  - https://support.huaweicloud.com/tr-aos/fgs-diseventmap.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/fgs-ctseventmap.html
