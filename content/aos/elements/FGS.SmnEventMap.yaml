name: FGS.SmnEventMap
kind: element
service: FGS

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_fgs_function_trigger }

fields:
  - name: topicName
    type: string
    required: true

  - name: funcId
    type: string
    references: FGS.Function
    required: true

  - name: remark
    type: string
    required: false
    default: APItest

outputs: []

relationships:
  - { kind: ContainedIn, target: FGS.Function }

sources:
  - https://support.huaweicloud.com/tr-aos/fgs-smneventmap.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/fgs-smneventmap.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/fgs-smneventmap.html
