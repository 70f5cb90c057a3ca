name: SMN.Subscription
kind: element
service: SMN

summary:
  en: Delivers an SMN topic's messages by email, SMS, HTTP or HTTPS.
  zh: 订阅 SMN 主题，通过邮件、短信、HTTP 或 HTTPS 接收消息。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_smn_subscription }

fields:
  - name: endpoint
    type: string
    required: true
    description:
      en: The recipient's address.
      zh: 接收消息的终端地址。
    rule:
      en: Give an email address for `email`, a telephone number for `sms`, and a URL that starts with the protocol for `http` or `https`.
      zh: '`email` 填邮箱地址，`sms` 填手机号码，`http` 和 `https` 填以相应协议开头的 URL。'

  - name: protocol
    type: string
    required: true
    default: email
    description:
      en: How messages are sent.
      zh: 消息的发送方式。
    constraints: { values: [email, sms, http, https] }

  - name: topicUrn
    type: string
    required: true
    description:
      en: 'The topic to subscribe to: the `topicUrn` of an `SMN.Topic`.'
      zh: 要订阅的主题，即 `SMN.Topic` 的输出 `topicUrn`。

  - name: remark
    type: string
    required: false
    description:
      en: Your own remarks on the subscription.
      zh: 订阅的备注。
    constraints:
      minLength: 1
      maxLength: 126
      pattern: '^[-_a-zA-Z0-9\u4e00-\u9fa5]*$'
    rule:
      en: Encode it as UTF-8.
      zh: 须为 UTF-8 编码。

outputs:
  - name: topicUrn
    type: string
    description:
      en: The topic's URN.
      zh: 主题的 URN。

  - name: subscriptionUrn
    type: string
    description:
      en: The subscription's URN.
      zh: 订阅的 URN。

relationships:
  - { kind: ContainedIn, target: SMN.Topic }

samples:
  - title:
      en: Alerts by email
      zh: 通过邮件接收告警
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        email:
          type: string
          default: ops@example.com
          description: Who receives alerts

      node_templates:
        topic:
          type: HuaweiCloud.SMN.Topic
          properties:
            name: ops-alerts
            displayName: Alerts

        subscription:
          type: HuaweiCloud.SMN.Subscription
          properties:
            topicUrn: { get_attribute: [topic, topicUrn] }
            protocol: email
            endpoint: { get_input: email }
          requirements:
            - topicUrn: { node: topic }

      outputs:
        subscription-urn:
          value: { get_attribute: [subscription, subscriptionUrn] }

sources:
  - https://support.huaweicloud.com/tr-aos/smn-subscription.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/smn-subscription.html
