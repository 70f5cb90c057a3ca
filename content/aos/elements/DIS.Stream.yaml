name: DIS.Stream
kind: element
service: DIS

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_dis_stream }

fields:
  - name: streamName
    type: string
    required: true
    constraints:
      maxLength: 64
      pattern: ^[a-zA-Z0-9_-]+$

  - name: instances
    type: integer
    required: true
    default: 1

  - name: dataType
    type: string
    required: false
    default: BLOB
    constraints: { values: [BLOB, JSON, CSV, FILE] }

  - name: streamType
    type: string
    required: false
    default: COMMON
    constraints: { values: [COMMON, ADVANCED] }

  - name: resourceSpecCode
    type: string
    required: false
    constraints: { values: [dis.general.partition, dis.advanced.partition] }

  - name: dataDuration
    type: integer
    required: false
    default: 24
    constraints: { values: [24, 48, 72, 96, 120, 144, 168] }

  - name: dataSchema
    type: string
    required: false
    default: ''

outputs: []

relationships: []

sources:
  - https://support.huaweicloud.com/tr-aos/dis-stream.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/dis-stream.html
  - https://support.huaweicloud.com/eu/tr-aos/dis-stream.html
