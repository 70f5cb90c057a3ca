name: APIG.ApiGroup
kind: element
service: APIG

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_api_gateway_group }

fields:
  - name: name
    type: string
    required: true
    constraints: { minLength: 3, maxLength: 64 }
    advisory:
      pattern: '^[A-Za-z][A-Za-z0-9_\u4e00-\u9fff]*$'

  - name: remark
    type: string
    required: false
    constraints: { maxLength: 255 }

outputs:
  - name: refID
    type: string

  - name: refName
    type: string

  - name: slDomain
    type: string

relationships: []

sources:
  - https://support.huaweicloud.com/tr-aos/apig-apigroup.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/apig-apigroup.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/apig-apigroup.html
