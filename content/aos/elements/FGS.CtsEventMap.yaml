name: FGS.CtsEventMap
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
    constraints: { maxLength: 64 }
    advisory:
      pattern: '^[A-Za-z0-9_\u4e00-\u9fa5]*$'

  - name: operations
    type: map(any)
    required: true

  - name: funcId
    type: string
    references: FGS.Function
    required: true

outputs: []

sources:
  - https://support.huaweicloud.com/tr-aos/fgs-ctseventmap.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/fgs-ctseventmap.html
