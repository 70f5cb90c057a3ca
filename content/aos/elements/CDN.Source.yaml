name: CDN.Source
kind: element
service: CDN

summary:
  en: Points an existing CDN domain at other origin servers.
  zh: 修改已有加速域名的源站。

fields:
  - name: sources
    type: list(object)
    structure: CDN.Source
    required: true
    description:
      en: The servers from which the CDN fetches content.
      zh: CDN 回源获取内容的源站。
    rule:
      en: A domain cannot be its own origin.
      zh: 源站域名不能与加速域名相同。

  - name: domainId
    type: string
    typeName: HuaweiCloud.CDN.Domain.Id
    references: CDN.Domain
    required: true
    description:
      en: The ID of the `CDN.Domain` to configure.
      zh: 要配置的加速域名（`CDN.Domain`）的 ID。

outputs:
  - name: refID
    type: string
    description:
      en: The origin configuration's ID.
      zh: 源站配置的 ID。

relationships:
  - { kind: ConnectsTo, target: CDN.Domain }
requirementNames: [domainId]

sources:
  - https://support.huaweicloud.com/tr-aos/cdn-source.html
  - https://support.huaweicloud.com/eu/tr-aos/cdn-source.html
