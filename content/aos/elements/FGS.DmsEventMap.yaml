name: FGS.DmsEventMap
kind: element
service: FGS

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_fgs_function_trigger }

fields:
  - name: queueId
    type: string
    required: true

  - name: consumerGroupId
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

outputs: []

relationships:
  - { kind: ContainedIn, target: FGS.Function }

sources:
  - https://support.huaweicloud.com/tr-aos/fgs-dmseventmap.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/fgs-dmseventmap.html
  - https://www.huaweicloud.com/guide/productsdesc-bms_33be1f087eca2cc169838aceffc428aesupport0
