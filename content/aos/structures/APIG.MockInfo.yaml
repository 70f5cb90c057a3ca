name: APIG.MockInfo
kind: structure
service: APIG
unmarkedLists: true

fields:
  - name: resultContent
    type: string
    required: false
    constraints: { maxLength: 2048 }

sources:
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-apig-mockinfo.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-apig-mockinfo.html
  - https://huaweicloud.com/s/JeWNjuS4uuS6kWFwaeW4guWcuiU/t_30_p_1/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
