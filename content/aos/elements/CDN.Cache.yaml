name: CDN.Cache
kind: element
service: CDN

fields:
  - name: domainId
    type: string
    typeName: HuaweiCloud.CDN.Domain.Id
    references: CDN.Domain
    required: true

  - name: rules
    type: list(object)
    structure: CDN.CacheRule
    required: false

  - name: ignoreUrlParameter
    type: boolean
    required: false

outputs:
  - name: refID
    type: string

relationships:
  - { kind: ConnectsTo, target: CDN.Domain }
requirementNames: [domainId]

sources:
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/cdn-cache.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cdn-cache.html
  - https://support.huaweicloud.com/eu/tr-aos/cdn-cache.html
