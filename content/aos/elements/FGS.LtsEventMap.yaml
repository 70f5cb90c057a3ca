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

samples:
  - title:
      en: Process an existing log topic
      zh: 处理已有日志主题的日志
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        runtime:
          type: string
          default: Python3.6
          description: A Python runtime that your region offers
        log-group-id:
          type: string
          default: 00000000-0000-0000-0000-000000000000
          description: Replace with the ID of your log group
        log-topic-id:
          type: string
          default: 00000000-0000-0000-0000-000000000000
          description: Replace with the ID of your log topic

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

        on-log:
          type: HuaweiCloud.FGS.LtsEventMap
          properties:
            funcId: { get_reference: function }
            groupName: shop
            groupId: { get_input: log-group-id }
            topicName: errors
            topicId: { get_input: log-topic-id }
          requirements:
            - funcId: { node: function }

sources:
  - https://support.huaweicloud.com/tr-aos/fgs-ltseventmap.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/fgs-ltseventmap.html
  - https://support.huaweicloud.com/eu/tr-aos/fgs-ltseventmap.html
