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

samples:
  - title:
      en: A main origin and a fallback
      zh: 主源站和备源站
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        domain-id:
          type: string
          default: 00000000-0000-0000-0000-000000000000
          description: Replace with the ID of your CDN domain

      node_templates:
        origins:
          type: HuaweiCloud.CDN.Source
          properties:
            domainId: { get_input: domain-id }
            sources:
              - activeStandby: master
                originType: ipaddr
                ipOrDomain: 203.0.113.10
              - activeStandby: slave
                originType: domain
                ipOrDomain: backup.example.com

sources:
  - https://support.huaweicloud.com/tr-aos/cdn-source.html
  - https://support.huaweicloud.com/eu/tr-aos/cdn-source.html
