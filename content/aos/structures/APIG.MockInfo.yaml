name: APIG.MockInfo
kind: structure
service: APIG
unmarkedLists: true

summary:
  en: A fixed answer that stands in for an API's backend.
  zh: 代替真实后端返回的固定响应。

fields:
  - name: resultContent
    type: string
    required: false
    description:
      en: What every request gets back.
      zh: 对每个请求返回的内容。
    constraints: { maxLength: 2048 }

sources:
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-apig-mockinfo.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-apig-mockinfo.html
  - https://huaweicloud.com/s/JeWNjuS4uuS6kWFwaeW4guWcuiU/t_30_p_1/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
