name: FGS.LtsEventMap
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
  - name: groupName
    type: string
    required: true

  - name: funcId
    type: string
    references: FGS.Function
    required: true

  - name: groupId
    type: string
    required: true

  - name: topicName
    type: string
    required: true

  - name: topicId
    type: string
    required: true

outputs: []

sources:
  - https://support.huaweicloud.com/tr-aos/fgs-ltseventmap.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/fgs-ltseventmap.html
  - https://support.huaweicloud.com/eu/tr-aos/fgs-ltseventmap.html
