name: WAF.service
kind: element
service: WAF

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_waf_cloud_instance }

fields:
  - name: versionType
    type: string
    required: true
    default: professional
    constraints: { values: [devcloud, basic, professional, enterprise, ultimate] }

  - name: wafServicePackage
    type: object
    structure: WAF.Service
    required: true
    default: { resourceType: hws.resource.type.waf }

  - name: wafBandwidthPackage
    type: object
    structure: WAF.Bandwidth
    required: false
    default: { resourceType: hws.resource.type.waf.bandwidth, resourceSize: 0 }

  - name: wafDomainPackage
    type: object
    structure: WAF.Domain
    required: false
    default: { resourceType: hws.resource.type.waf.domain, resourceSize: 0 }

outputs:
  - name: refID
    type: string

relationships: []

sources:
  - https://support.huaweicloud.com/tr-aos/waf-service.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/waf-service.html
  - https://support.huaweicloud.com/eu/tr-aos/waf-service.html
