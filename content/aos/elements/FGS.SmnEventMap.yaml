name: FGS.SmnEventMap
kind: element
service: FGS

summary:
  en: Triggers a function when a message is published to an SMN topic.
  zh: 创建 SMN 触发器，在主题收到消息时执行函数。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_fgs_function_trigger }

fields:
  - name: topicName
    type: string
    required: true
    description:
      en: The name of the SMN topic, which must exist.
      zh: 已有 SMN 主题的名称。

  - name: funcId
    type: string
    references: FGS.Function
    required: true
    description:
      en: 'The function that the trigger calls, given by its URN: the `refID` of an `FGS.Function`.'
      zh: 触发器所调用函数的 URN，即 `FGS.Function` 的 `refID`。

  - name: remark
    type: string
    required: false
    default: APItest
    description:
      en: Your own remarks on the subscription.
      zh: 订阅的备注。

outputs: []

relationships:
  - { kind: ContainedIn, target: FGS.Function }

samples:
  - title:
      en: Run a function on each alert
      zh: 每次收到告警时执行函数
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        runtime:
          type: string
          default: Python3.6
          description: A Python runtime that your region offers

      node_templates:
        topic:
          type: HuaweiCloud.SMN.Topic
          properties:
            name: ops-alerts
            displayName: Alerts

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

        on-alert:
          type: HuaweiCloud.FGS.SmnEventMap
          properties:
            funcId: { get_reference: function }
            topicName: { get_reference: topic }
            remark: log-alerts
          requirements:
            - funcId: { node: function }
            - topicName: { node: topic }

sources:
  - https://support.huaweicloud.com/tr-aos/fgs-smneventmap.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/fgs-smneventmap.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/fgs-smneventmap.html
