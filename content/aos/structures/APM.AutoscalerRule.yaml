name: APM.AutoscalerRule
kind: structure
service: APM
unmarkedLists: true

fields:
  - name: name
    type: string
    required: true
    advisory:
      pattern: ^[A-Za-z][A-Za-z0-9_-]*$

  - name: conditions
    type: list(object)
    structure: APM.AutoscalerCondition
    required: true

  - name: actions
    type: list(object)
    structure: APM.AutoscalerAction
    required: true

  - name: policyType
    type: string
    required: false
    constraints: { values: [ALARM] }

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-apm-autoscalerrule.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-apm-autoscalerrule.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-apm-autoscalerrule.html
