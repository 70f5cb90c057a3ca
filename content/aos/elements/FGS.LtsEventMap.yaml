name: FGS.LtsEventMap
kind: element
service: FGS

summary:
  en: Triggers a function from a log topic of Log Tank Service.
  zh: 创建 LTS 触发器，由云日志服务的日志主题触发函数。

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
    description:
      en: The log group's name. The group must exist.
      zh: 已有日志组的名称。

  - name: funcId
    type: string
    references: FGS.Function
    required: true
    description:
      en: 'The function that the trigger calls, given by its URN: the `refID` of an `FGS.Function`.'
      zh: 触发器所调用函数的 URN，即 `FGS.Function` 的 `refID`。

  - name: groupId
    type: string
    required: true
    description:
      en: The log group's ID.
      zh: 日志组的 ID。

  - name: topicName
    type: string
    required: true
    description:
      en: The log topic's name. The topic must exist.
      zh: 已有日志主题的名称。

  - name: topicId
    type: string
    required: true
    description:
      en: The log topic's ID.
      zh: 日志主题的 ID。

outputs: []

sources:
  - https://support.huaweicloud.com/tr-aos/fgs-ltseventmap.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/fgs-ltseventmap.html
  - https://support.huaweicloud.com/eu/tr-aos/fgs-ltseventmap.html
