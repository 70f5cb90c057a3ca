name: APIG.Throttle
kind: element
service: APIG

summary:
  en: Limits how often an API on API Gateway can be called.
  zh: 创建流控策略，限制 API 的调用频率。

fields:
  - name: name
    type: string
    required: true
    description:
      en: The throttling policy's name.
      zh: 流控策略的名称。
    constraints: { minLength: 3, maxLength: 64 }
    advisory:
      pattern: '^[A-Za-z][A-Za-z0-9_\u4e00-\u9fff]*$'
    rule:
      en: Start with an ASCII letter. After it, use letters, digits, `_` or Chinese characters.
      zh: 以英文字母开头，其后可使用字母、数字、`_` 或汉字。

  - name: timeInterval
    type: integer
    required: true
    description:
      en: The period over which calls are counted, as a number of `timeUnit`.
      zh: 统计调用次数的时长，单位由 `timeUnit` 指定。
    constraints: { min: 1, max: 2147483647 }

  - name: apiCallLimits
    type: integer
    required: true
    description:
      en: The most calls in one period, from all callers together.
      zh: 一个周期内所有调用方的调用总次数上限。
    constraints: { min: 1, max: 2147483647 }

  - name: timeUnit
    type: string
    required: true
    default: SECOND
    description:
      en: The unit in which `timeInterval` is counted.
      zh: '`timeInterval` 的时间单位。'
    constraints: { values: [SECOND, MINUTE, HOUR, DAY] }

  - name: remark
    type: string
    required: false
    description:
      en: Your own remarks on the throttling policy.
      zh: 流控策略的备注。
    constraints: { maxLength: 255 }

  - name: userCallLimits
    type: integer
    required: false
    description:
      en: The most calls in one period from a single user.
      zh: 一个周期内单个用户的调用次数上限。
    constraints: { min: 1, max: 2147483647 }
    rule:
      en: It cannot exceed `apiCallLimits`.
      zh: 不能大于 `apiCallLimits`。

  - name: appCallLimits
    type: integer
    required: false
    description:
      en: The most calls in one period from a single app.
      zh: 一个周期内单个应用的调用次数上限。
    constraints: { min: 1, max: 2147483647 }
    rule:
      en: It cannot exceed `userCallLimits`.
      zh: 不能大于 `userCallLimits`。

outputs:
  - name: refID
    type: string
    description:
      en: The throttling policy's ID.
      zh: 流控策略的 ID。

  - name: refName
    type: string
    description:
      en: The throttling policy's name.
      zh: 流控策略的名称。

relationships: []

samples:
  - title:
      en: Limits for each minute
      zh: 按分钟限流
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        calls-per-minute:
          type: integer
          default: 1000
          description: From all callers together

      node_templates:
        throttle:
          type: HuaweiCloud.APIG.Throttle
          properties:
            name: per_minute
            timeInterval: 1
            timeUnit: MINUTE
            apiCallLimits: { get_input: calls-per-minute }
            userCallLimits: 100
            appCallLimits: 50

      outputs:
        throttle-id:
          value: { get_attribute: [throttle, refID] }

sources:
  - https://support.huaweicloud.com/tr-aos/apig-throttle.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/apig-throttle.html
