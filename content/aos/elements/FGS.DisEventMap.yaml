name: FGS.DisEventMap
kind: element
service: FGS

summary:
  en: Triggers a function when records arrive in a DIS stream.
  zh: 创建 DIS 触发器，在通道收到数据时执行函数。
description:
  en: Give the function an IAM agency with access to DIS.
  zh: 须为函数配置可访问 DIS 的 IAM 委托。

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
    description:
      en: The name of the stream, which must exist.
      zh: 已有通道的名称。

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

  - name: batchSize
    type: integer
    required: false
    default: 100
    description:
      en: The largest number of records in one batch.
      zh: 每批读取的最大记录数。
    constraints: { min: 1, max: 10000 }

  - name: shardIteratorType
    type: string
    required: false
    default: TRIM_HORIZON
    description:
      en: Start with the oldest record (`TRIM_HORIZON`) or the newest (`LATEST`).
      zh: 从最早（`TRIM_HORIZON`）还是最新（`LATEST`）的记录开始读取。
    constraints: { values: [TRIM_HORIZON, LATEST] }

outputs: []

relationships:
  - { kind: ContainedIn, target: FGS.Function }
requirementNames: [funcId]

samples:
  - title:
      en: Process new records from a stream
      zh: 处理通道中的新记录
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        retention-hours:
          type: integer
          default: 48
          description: How long to keep records
        runtime:
          type: string
          default: Python3.6
          description: A Python runtime that your region offers
        agency:
          type: string
          default: function-agency
          description: An existing agency with access to the event source

      node_templates:
        stream:
          type: HuaweiCloud.DIS.Stream
          properties:
            streamName: click-events
            streamType: COMMON
            instances: 1
            dataType: JSON
            dataDuration: { get_input: retention-hours }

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

        on-record:
          type: HuaweiCloud.FGS.DisEventMap
          properties:
            funcId: { get_reference: function }
            streamName: click-events
            shardIteratorType: LATEST
            batchSize: 100
            pollingInterval: 10
          requirements:
            - funcId: { node: function }
            - dependency: { node: stream }

sources:
  - https://support.huaweicloud.com/tr-aos/fgs-diseventmap.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/fgs-diseventmap.html
  - https://support.huaweicloud.com/eu/tr-aos/fgs-diseventmap.html
