name: DDS.BackupStrategy
kind: structure
service: DDS
unmarkedLists: true

summary:
  en: When a DDS instance is backed up, and how long backups last.
  zh: DDS 实例的自动备份策略。

fields:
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

  - name: keepDays
    type: integer
    required: false
    description:
      en: How long to keep each backup, in days.
      zh: 备份的保留天数。
    constraints: { min: 0, max: 732 }
    rule:
      en: With `0` there are no automatic backups. In the Chinese edition, omitting it means 7 days. In the English one, omitting it means no backups, and 35 is the most.
      zh: '`0` 表示关闭自动备份。按中文版文档，不设置时保留 7 天；按英文版文档，不设置即关闭备份，且最大值为 35。'

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-dds-backupstrategy.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-dds-backupstrategy.html
