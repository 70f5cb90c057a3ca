name: RDS.BackupStrategy
kind: structure
service: RDS
unmarkedLists: true

fields:
  - name: keepDays
    type: integer
    required: true
    inferred: true
    constraints: { min: 0, max: 35 }

  - name: endTime
    type: string
    required: true
    advisory:
      pattern: ^([01][0-9]|2[0-3]):[0-5][0-9]$

  - name: startTime
    type: string
    required: true
    advisory:
      pattern: ^([01][0-9]|2[0-3]):(00|15|30|45)$

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-rds-backupstrategy.html
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/datatypes-rds-backupstrategy.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-rds-backupstrategy.html
