name: DDS.BackupStrategy
kind: structure
service: DDS
unmarkedLists: true

fields:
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

  - name: keepDays
    type: integer
    required: false
    constraints: { min: 0, max: 732 }

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-dds-backupstrategy.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-dds-backupstrategy.html
