name: APIG.Throttle
kind: element
service: APIG

fields:
  - name: name
    type: string
    required: true
    constraints: { minLength: 3, maxLength: 64 }
    advisory:
      pattern: '^[A-Za-z][A-Za-z0-9_\u4e00-\u9fff]*$'

  - name: timeInterval
    type: integer
    required: true
    constraints: { min: 1, max: 2147483647 }

  - name: apiCallLimits
    type: integer
    required: true
    constraints: { min: 1, max: 2147483647 }

  - name: timeUnit
    type: string
    required: true
    default: SECOND
    constraints: { values: [SECOND, MINUTE, HOUR, DAY] }

  - name: remark
    type: string
    required: false
    constraints: { maxLength: 255 }

  - name: userCallLimits
    type: integer
    required: false
    constraints: { min: 1, max: 2147483647 }

  - name: appCallLimits
    type: integer
    required: false
    constraints: { min: 1, max: 2147483647 }

outputs:
  - name: refID
    type: string

  - name: refName
    type: string

relationships: []

sources:
  - https://support.huaweicloud.com/tr-aos/apig-throttle.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/apig-throttle.html
