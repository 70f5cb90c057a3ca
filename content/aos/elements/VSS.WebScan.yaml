name: VSS.WebScan
kind: element
service: VSS

fields:
  - name: resources
    type: list(object)
    structure: VSS.Resource
    required: true
    constraints: { minItems: 1, maxItems: 1 }

outputs: []

relationships: []

sources:
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/vss-webScan.html
