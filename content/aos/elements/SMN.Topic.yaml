name: SMN.Topic
kind: element
service: SMN

summary:
  en: Creates a Simple Message Notification topic to publish messages to.
  zh: 创建消息通知服务的主题，用于发布消息。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_smn_topic }

fields:
  - name: name
    type: string
    required: true
    description:
      en: The topic's name.
      zh: 主题的名称。
    constraints:
      minLength: 1
      maxLength: 256
      pattern: ^[a-zA-Z][0-9a-zA-Z-_]*$

  - name: displayName
    type: string
    required: false
    description:
      en: The name that recipients see.
      zh: 接收方看到的显示名称。
    constraints:
      minLength: 1
      maxLength: 192
      pattern: '^[-_a-zA-Z0-9\u4e00-\u9fa5]*$'
    rule:
      en: Length is counted in bytes, so 64 Chinese characters fill it.
      zh: 长度按字节计算，最多相当于 64 个汉字。

outputs:
  - name: refName
    type: string
    description:
      en: The topic's name.
      zh: 主题的名称。

  - name: topicUrn
    type: string
    description:
      en: The topic's URN.
      zh: 主题的 URN。

relationships: []

samples:
  - title:
      en: A topic for alerts
      zh: 用于告警的主题
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      node_templates:
        topic:
          type: HuaweiCloud.SMN.Topic
          properties:
            name: ops-alerts
            displayName: Alerts

      outputs:
        topic-urn:
          value: { get_attribute: [topic, topicUrn] }

sources:
  - https://support.huaweicloud.com/tr-aos/smn-topic.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/smn-topic.html
