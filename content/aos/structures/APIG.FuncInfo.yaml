name: APIG.FuncInfo
kind: structure
service: APIG
unmarkedLists: true

summary:
  en: The function that answers an API's requests.
  zh: 响应 API 请求的函数。

fields:
  - name: invocationType
    type: string
    required: true
    description:
      en: Whether the gateway waits for the result (`sync`) or not (`async`).
      zh: 调用方式：同步（`sync`）或异步（`async`）。
    constraints: { values: [async, sync] }

  - name: functionUrn
    type: string
    required: true
    description:
      en: The function's URN.
      zh: 函数的 URN。

  - name: remark
    type: string
    required: false
    description:
      en: Your own remarks on the backend.
      zh: 后端的备注。
    constraints: { maxLength: 255 }

  - name: version
    type: string
    required: false
    description:
      en: The version to use.
      zh: 使用的版本。

  - name: timeout
    type: integer
    required: false
    description:
      en: How long the gateway waits for an answer, in milliseconds.
      zh: 网关等待函数响应的超时时间，单位为毫秒。
    constraints: { min: 1, max: 60000 }

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-apig-funcinfo.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-apig-funcinfo.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-apig-funcinfo.html
