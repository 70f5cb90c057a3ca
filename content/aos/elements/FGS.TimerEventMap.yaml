name: FGS.TimerEventMap
kind: element
service: FGS

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_fgs_function_trigger }

fields:
  - name: name
    type: string
    required: true
    constraints: { maxLength: 64 }
    advisory:
      pattern: ^[A-Za-z][A-Za-z0-9_-]*$

  - name: schedule
    type: string
    required: true

  - name: schedule_type
    type: string
    required: true
    default: Rate
    constraints: { values: [Rate, Cron] }

  - name: funcId
    type: string
    references: FGS.Function
    required: true

  - name: trigger_status
    type: string
    required: false
    default: ACTIVE
    constraints: { values: [DISABLED, ACTIVE] }

  - name: user_event
    type: string
    required: false
    default: ''

outputs: []

relationships:
  - { kind: ContainedIn, target: FGS.Function }

sources:
  - https://support.huaweicloud.com/tr-aos/fgs-timereventmap.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/fgs-timereventmap.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/fgs-timereventmap.html
