name: CDN.Source
kind: element
service: CDN

fields:
  - name: sources
    type: list(object)
    structure: CDN.Source
    required: true

  - name: domainId
    type: string
    typeName: HuaweiCloud.CDN.Domain.Id
    references: CDN.Domain
    required: true

outputs:
  - name: refID
    type: string

relationships:
  - { kind: ConnectsTo, target: CDN.Domain }
requirementNames: [domainId]

sources:
  - https://support.huaweicloud.com/tr-aos/cdn-source.html
  - https://support.huaweicloud.com/eu/tr-aos/cdn-source.html
