name: CDN.Host
kind: element
service: CDN

fields:
  - name: originHostType
    type: string
    required: true
    constraints: { values: [accelerate, customize] }

  - name: domainId
    type: string
    typeName: HuaweiCloud.CDN.Domain.Id
    references: CDN.Domain
    required: true

  - name: customizeDomain
    type: string
    required: false

outputs:
  - name: refID
    type: string

relationships:
  - { kind: ConnectsTo, target: CDN.Domain }
requirementNames: [domainId]

sources:
  - https://support.huaweicloud.com/tr-aos/cdn-host.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cdn-host.html
  - https://support.huaweicloud.com/eu/tr-aos/cdn-host.html
