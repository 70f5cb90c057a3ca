name: WAF.Bandwidth
kind: structure
service: WAF
unmarkedLists: true

fields:
  - name: resourceType
    type: string
    required: true
    constraints: { values: [hws.resource.type.waf.bandwidth] }

  - name: resourceSize
    type: integer
    required: true
    constraints: { min: 0, max: 65535 }

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-waf-bandwidth.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-waf-bandwidth.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-waf-bandwidth.html
