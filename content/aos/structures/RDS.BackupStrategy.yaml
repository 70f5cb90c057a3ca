name: RDS.BackupStrategy
kind: structure
service: RDS
unmarkedLists: true

summary:
  en: When an RDS instance is backed up, and how long backups last.
  zh: RDS 实例的自动备份策略。

fields:
  - name: keepDays
    type: integer
    required: true
    inferred: true
    description:
      en: How long to keep each backup, in days.
      zh: 备份的保留天数。
    constraints: { min: 0, max: 35 }
    rule:
      en: With `0` there are no automatic backups. Huawei marks it as required, yet its prose says that you can omit it.
      zh: '`0` 表示关闭自动备份。华为文档标为必填，正文却称可以省略。'

  - name: endTime
    type: string
    required: true
    description:
      en: When the backup window closes, as `HH:MM` in UTC. Quote it.
      zh: 备份时间段的结束时间（UTC），格式为 `HH:MM`，请加引号。
    advisory:
      pattern: ^([01][0-9]|2[0-3]):[0-5][0-9]$

  - name: startTime
    type: string
    required: true
    description:
      en: When the backup window opens, as `HH:MM` in UTC. Quote it.
      zh: 备份时间段的开始时间（UTC），格式为 `HH:MM`，请加引号。
    advisory:
      pattern: ^([01][0-9]|2[0-3]):(00|15|30|45)$
    rule:
      en: The window is exactly an hour long, so set `endTime` to match.
      zh: '`endTime` 须恰好比它晚一小时。'

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-rds-backupstrategy.html
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/datatypes-rds-backupstrategy.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-rds-backupstrategy.html
