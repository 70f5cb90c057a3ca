name: CDN.Source
kind: structure
service: CDN
unmarkedLists: true

fields:
  - name: activeStandby
    type: string
    required: true
    constraints: { values: [master, slave] }

  - name: originType
    type: string
    required: true
    constraints: { values: [ipaddr, domain] }

  - name: ipOrDomain
    type: string
    required: true

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-cdn-source.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-cdn-source.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-cdn-source.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-cdn-source.html
