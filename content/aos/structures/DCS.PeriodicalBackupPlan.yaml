name: DCS.PeriodicalBackupPlan
kind: structure
service: DCS
unmarkedLists: true

fields:
  - name: backupAt
    type: string
    required: true

  - name: beginAt
    type: string
    required: true
    constraints:
      values: ['00', '01', '02', '03', '04', '05', '06', '07', '08', '09', '10', '11', '12', '13', '14', '15', '16', '17', '18', '19', '20', '21', '22', '23']

  - name: periodType
    type: string
    required: true
    constraints: { values: [weekly] }

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-dcs-periodicalbackupplan.html
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/datatypes-dcs-periodicalbackupplan.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/datatypes-dcs-periodicalbackupplan.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-dcs-periodicalbackupplan.html
