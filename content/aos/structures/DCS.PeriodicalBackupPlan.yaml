name: DCS.PeriodicalBackupPlan
kind: structure
service: DCS
unmarkedLists: true

summary:
  en: The days and hour at which a DCS instance is backed up.
  zh: DCS 实例的定期备份计划。

fields:
  - name: backupAt
    type: string
    required: true
    description:
      en: The day of the week on which to back up.
      zh: 每周的哪一天备份。
    rule:
      en: Monday is `1` and Sunday is `7`. You can give a list of days.
      zh: '`1` 为周一，`7` 为周日；也可以填写列表。'

  - name: beginAt
    type: string
    required: true
    description:
      en: The hour of the day to begin at, in two digits. Quote it.
      zh: 开始备份的整点，用两位数字表示，请加引号。
    constraints:
      values: ['00', '01', '02', '03', '04', '05', '06', '07', '08', '09', '10', '11', '12', '13', '14', '15', '16', '17', '18', '19', '20', '21', '22', '23']

  - name: periodType
    type: string
    required: true
    description:
      en: The cycle of the plan.
      zh: 备份的周期类型。
    constraints: { values: [weekly] }

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-dcs-periodicalbackupplan.html
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/datatypes-dcs-periodicalbackupplan.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/datatypes-dcs-periodicalbackupplan.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-dcs-periodicalbackupplan.html
