name: SMN.Topic
kind: element
service: SMN

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_smn_topic }

fields:
  - name: name
    type: string
    required: true
    constraints:
      minLength: 1
      maxLength: 256
      pattern: ^[a-zA-Z][0-9a-zA-Z-_]*$

  - name: displayName
    type: string
    required: false
    constraints:
      minLength: 1
      maxLength: 192
      pattern: '^[-_a-zA-Z0-9\u4e00-\u9fa5]*$'

outputs:
  - name: refName
    type: string

  - name: topicUrn
    type: string

relationships: []

sources:
  - https://support.huaweicloud.com/tr-aos/smn-topic.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/smn-topic.html
