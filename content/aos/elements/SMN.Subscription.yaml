name: SMN.Subscription
kind: element
service: SMN

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_smn_subscription }

fields:
  - name: endpoint
    type: string
    required: true

  - name: protocol
    type: string
    required: true
    default: email
    constraints: { values: [email, sms, http, https] }

  - name: topicUrn
    type: string
    required: true

  - name: remark
    type: string
    required: false
    constraints:
      minLength: 1
      maxLength: 126
      pattern: '^[-_a-zA-Z0-9\u4e00-\u9fa5]*$'

outputs:
  - name: topicUrn
    type: string

  - name: subscriptionUrn
    type: string

relationships:
  - { kind: ContainedIn, target: SMN.Topic }

sources:
  - https://support.huaweicloud.com/tr-aos/smn-subscription.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/smn-subscription.html
