name: DCS.InstanceBackupPolicy
kind: structure
service: DCS
unmarkedLists: true

summary:
  en: How a DCS instance is backed up.
  zh: DCS 实例的备份策略。

fields:
  - name: extendParam
    type: object
    structure: DCS.PeriodicalBackupPlan
    required: true
    description:
      en: When backups are made.
      zh: 备份计划。

  - name: backupType
    type: string
    required: true
    description:
      en: Whether backups are automatic or manual.
      zh: 自动备份还是手动备份。
    constraints: { values: [auto, manual] }

  - name: saveDays
    type: integer
    required: true
    description:
      en: How long to keep each backup, in days.
      zh: 备份的保留天数。
    constraints: { min: 1, max: 7 }

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-dcs-instancebackuppolicy.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-dcs-instancebackuppolicy.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/datatypes-dcs-instancebackuppolicy.html
  - https://huaweicloud.com/s/JeihjOaUv-WMuuWIkuaVsOaNruW6kyU/t_30_p_5/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
