name: FGS.DisEventMap
kind: element
service: FGS

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_fgs_function_trigger }

coverage:
  relationships: partial
  note:
    en: Only some of the relationships in Huawei's documentation were seen, so there may be more.
    zh: 华为文档中的关联关系只见到一部分，实际可能更多。

fields:
  - name: streamName
    type: string
    required: true

  - name: funcId
    type: string
    references: FGS.Function
    required: true

  - name: pollingInterval
    type: integer
    required: false
    default: 30
    constraints: { min: 1, max: 60 }

  - name: batchSize
    type: integer
    required: false
    default: 100
    constraints: { min: 1, max: 10000 }

  - name: shardIteratorType
    type: string
    required: false
    default: TRIM_HORIZON
    constraints: { values: [TRIM_HORIZON, LATEST] }

outputs: []

relationships:
  - { kind: ContainedIn, target: FGS.Function }
requirementNames: [funcId]

sources:
  - https://support.huaweicloud.com/tr-aos/fgs-diseventmap.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/fgs-diseventmap.html
  - https://support.huaweicloud.com/eu/tr-aos/fgs-diseventmap.html
