name: DIS.Stream
kind: element
service: DIS

summary:
  en: Creates a stream for taking in real-time data.
  zh: 创建用于接入实时数据的 DIS 通道。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_dis_stream }

fields:
  - name: streamName
    type: string
    required: true
    description:
      en: The stream's name.
      zh: 通道的名称。
    constraints:
      maxLength: 64
      pattern: ^[a-zA-Z0-9_-]+$

  - name: instances
    type: integer
    required: true
    default: 1
    description:
      en: The number of instances.
      zh: 实例数量。

  - name: dataType
    type: string
    required: false
    default: BLOB
    description:
      en: The format of the records that you send.
      zh: 源数据的格式。
    constraints: { values: [BLOB, JSON, CSV, FILE] }

  - name: streamType
    type: string
    required: false
    default: COMMON
    description:
      en: Whether the stream is a common or an advanced one.
      zh: 普通通道还是高级通道。
    constraints: { values: [COMMON, ADVANCED] }

  - name: resourceSpecCode
    type: string
    required: false
    description:
      en: The code of the partition specification to order.
      zh: 所订购分区的规格编码。
    constraints: { values: [dis.general.partition, dis.advanced.partition] }

  - name: dataDuration
    type: integer
    required: false
    default: 24
    description:
      en: How long the stream retains data, in hours.
      zh: 数据的保留时长，单位为小时。
    constraints: { values: [24, 48, 72, 96, 120, 144, 168] }

  - name: dataSchema
    type: string
    required: false
    default: ''
    description:
      en: The structure of the records that you send.
      zh: 源数据的结构定义。
    rule:
      en: Write it as an Avro schema.
      zh: 须使用 Avro Schema 语法。

outputs: []

relationships: []

samples:
  - title:
      en: A stream of JSON events
      zh: 接收 JSON 事件的通道
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        retention-hours:
          type: integer
          default: 48
          description: How long to keep records

      node_templates:
        stream:
          type: HuaweiCloud.DIS.Stream
          properties:
            streamName: click-events
            streamType: COMMON
            instances: 1
            dataType: JSON
            dataDuration: { get_input: retention-hours }

sources:
  - https://support.huaweicloud.com/tr-aos/dis-stream.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/dis-stream.html
  - https://support.huaweicloud.com/eu/tr-aos/dis-stream.html
