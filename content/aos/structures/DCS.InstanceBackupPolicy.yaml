name: DCS.InstanceBackupPolicy
kind: structure
service: DCS
unmarkedLists: true

fields:
  - name: extendParam
    type: object
    structure: DCS.PeriodicalBackupPlan
    required: true

  - name: backupType
    type: string
    required: true
    constraints: { values: [auto, manual] }

  - name: saveDays
    type: integer
    required: true
    constraints: { min: 1, max: 7 }

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-dcs-instancebackuppolicy.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-dcs-instancebackuppolicy.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/datatypes-dcs-instancebackuppolicy.html
  - https://huaweicloud.com/s/JeihjOaUv-WMuuWIkuaVsOaNruW6kyU/t_30_p_5/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
