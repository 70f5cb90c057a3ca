name: FGS.DmsEventMap
kind: element
service: FGS

summary:
  en: Triggers a function when messages arrive in a DMS queue.
  zh: 创建 DMS 触发器，在队列收到消息时执行函数。
description:
  en: Give the function an IAM agency with access to DMS.
  zh: 须为函数配置可访问 DMS 的 IAM 委托。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_fgs_function_trigger }

fields:
  - name: queueId
    type: string
    required: true
    description:
      en: The ID of the queue, which must exist.
      zh: 已有队列的 ID。

  - name: consumerGroupId
    type: string
    required: true
    description:
      en: The ID of the consumer group, which must exist.
      zh: 已有消费组的 ID。

  - name: funcId
    type: string
    references: FGS.Function
    required: true
    description:
      en: 'The function that the trigger calls, given by its URN: the `refID` of an `FGS.Function`.'
      zh: 触发器所调用函数的 URN，即 `FGS.Function` 的 `refID`。

  - name: pollingInterval
    type: integer
    required: false
    default: 30
    description:
      en: How often to check for new data, in seconds.
      zh: 拉取新数据的周期，单位为秒。
    constraints: { min: 1, max: 60 }

outputs: []

relationships:
  - { kind: ContainedIn, target: FGS.Function }

samples:
  - title:
      en: Process messages from an existing queue
      zh: 处理已有队列中的消息
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        runtime:
          type: string
          default: Python3.6
          description: A Python runtime that your region offers
        agency:
          type: string
          default: function-agency
          description: An existing agency with access to the event source
        queue-id:
          type: string
          default: 00000000-0000-0000-0000-000000000000
          description: Replace with the ID of your queue
        consumer-group-id:
          type: string
          default: 00000000-0000-0000-0000-000000000000
          description: Replace with the ID of your consumer group

      node_templates:
        function:
          type: HuaweiCloud.FGS.Function
          properties:
            name: log-event
            runtime: { get_input: runtime }
            handler: index.handler
            role: { get_input: agency }
            codeType: inline
            code: |
              def handler(event, context):
                  print(event)

        on-message:
          type: HuaweiCloud.FGS.DmsEventMap
          properties:
            funcId: { get_reference: function }
            queueId: { get_input: queue-id }
            consumerGroupId: { get_input: consumer-group-id }
            pollingInterval: 10
          requirements:
            - funcId: { node: function }

sources:
  - https://support.huaweicloud.com/tr-aos/fgs-dmseventmap.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/fgs-dmseventmap.html
  - https://www.huaweicloud.com/guide/productsdesc-bms_33be1f087eca2cc169838aceffc428aesupport0
