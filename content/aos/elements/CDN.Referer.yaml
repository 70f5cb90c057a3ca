name: CDN.Referer
kind: element
service: CDN

fields:
  - name: refererType
    type: string
    required: true
    constraints: { values: [unused, whiteList, blackList] }

  - name: domainId
    type: string
    typeName: HuaweiCloud.CDN.Domain.Id
    references: CDN.Domain
    required: true

  - name: includeEmpty
    type: boolean
    required: false

  - name: refererList
    type: string
    required: false

outputs:
  - name: refID
    type: string

relationships:
  - { kind: ConnectsTo, target: CDN.Domain }
requirementNames: [domainId]

sources:
  - https://support.huaweicloud.com/tr-aos/cdn-referer.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/cdn-referer.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cdn-referer.html
  - https://support.huaweicloud.com/eu/tr-aos/cdn-referer.html
