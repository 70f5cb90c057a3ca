name: FGS.TimerEventMap
kind: element
service: FGS

summary:
  en: Triggers a function at a fixed rate, or by a cron expression.
  zh: 创建定时触发器，按固定频率或 Cron 表达式执行函数。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_fgs_function_trigger }

fields:
  - name: name
    type: string
    required: true
    description:
      en: The trigger's name.
      zh: 触发器的名称。
    constraints: { maxLength: 64 }
    advisory:
      pattern: ^[A-Za-z][A-Za-z0-9_-]*$
    rule:
      en: The Chinese edition does not allow `-`.
      zh: 中文版文档不允许使用 `-`。

  - name: schedule
    type: string
    required: true
    description:
      en: The rate or the cron expression.
      zh: 触发频率或 Cron 表达式。
    rule:
      en: A `Rate` is `1m` to `60m`, `1h` to `24h`, or `1d` to `30d`, in whole numbers. `Cron` also accepts `@every`.
      zh: '`Rate` 取整数加单位：`1m` 至 `60m`、`1h` 至 `24h` 或 `1d` 至 `30d`。`Cron` 也支持 `@every` 写法。'

  - name: schedule_type
    type: string
    required: true
    default: Rate
    description:
      en: Whether `schedule` is a rate or a cron expression.
      zh: '`schedule` 是固定频率还是 Cron 表达式。'
    constraints: { values: [Rate, Cron] }

  - name: funcId
    type: string
    references: FGS.Function
    required: true
    description:
      en: 'The function that the trigger calls, given by its URN: the `refID` of an `FGS.Function`.'
      zh: 触发器所调用函数的 URN，即 `FGS.Function` 的 `refID`。

  - name: trigger_status
    type: string
    required: false
    default: ACTIVE
    description:
      en: Enables or disables the trigger.
      zh: 启用或停用触发器。
    constraints: { values: [DISABLED, ACTIVE] }

  - name: user_event
    type: string
    required: false
    default: ''
    description:
      en: Text of your own that every event carries.
      zh: 随每次事件传给函数的附加信息。
    rule:
      en: Keep it below 2 KB.
      zh: 须小于 2 KB。

outputs: []

relationships:
  - { kind: ContainedIn, target: FGS.Function }

samples:
  - title:
      en: Run a function every 15 minutes
      zh: 每 15 分钟执行一次函数
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        runtime:
          type: string
          default: Python3.6
          description: A Python runtime that your region offers
        rate:
          type: string
          default: 15m
          description: Time between runs

      node_templates:
        function:
          type: HuaweiCloud.FGS.Function
          properties:
            name: log-event
            runtime: { get_input: runtime }
            handler: index.handler
            memorySize: 128
            timeout: 10
            codeType: inline
            code: |
              def handler(event, context):
                  print(event)
                  return {"statusCode": 200, "body": "ok"}

        on-timer:
          type: HuaweiCloud.FGS.TimerEventMap
          properties:
            name: regular_run
            funcId: { get_reference: function }
            schedule_type: Rate
            schedule: { get_input: rate }
            trigger_status: ACTIVE
          requirements:
            - funcId: { node: function }

sources:
  - https://support.huaweicloud.com/tr-aos/fgs-timereventmap.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/fgs-timereventmap.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/fgs-timereventmap.html
