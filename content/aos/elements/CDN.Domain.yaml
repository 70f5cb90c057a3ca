name: CDN.Domain
kind: element
service: CDN

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_cdn_domain }

fields:
  - name: sources
    type: list(object)
    structure: CDN.Source
    required: true

  - name: businessType
    type: string
    required: true
    constraints: { values: [web, download, video] }

  - name: domainName
    type: string
    required: true
    constraints: { maxLength: 50 }
    advisory:
      pattern: ^[A-Za-z0-9]([A-Za-z0-9.-]*[A-Za-z0-9])?$

outputs:
  - name: refID
    type: string

  - name: refName
    type: string

relationships: []

sources:
  - https://support.huaweicloud.com/tr-aos/cdn-domain.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/cdn-domain.html
  - https://support.huaweicloud.com/eu/tr-aos/cdn-domain.html
