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

sources:
  - https://support.huaweicloud.com/tr-aos/fgs-smneventmap.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/fgs-smneventmap.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/fgs-smneventmap.html
