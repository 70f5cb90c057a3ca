name: CDN.Host
kind: element
service: CDN

summary:
  en: Chooses the `Host` header of the CDN's requests to a domain's origin.
  zh: 配置 CDN 回源请求的 `Host` 头。

fields:
  - name: originHostType
    type: string
    required: true
    description:
      en: '`accelerate` sends the accelerated domain, and `customize` sends `customizeDomain`.'
      zh: '`accelerate` 表示使用加速域名，`customize` 表示使用 `customizeDomain`。'
    constraints: { values: [accelerate, customize] }

  - name: domainId
    type: string
    typeName: HuaweiCloud.CDN.Domain.Id
    references: CDN.Domain
    required: true
    description:
      en: The ID of the `CDN.Domain` to configure.
      zh: 要配置的加速域名（`CDN.Domain`）的 ID。

  - name: customizeDomain
    type: string
    required: false
    description:
      en: The domain to send in the header.
      zh: 自定义的回源域名。
    rule:
      en: Set it if `originHostType` is `customize`.
      zh: '`originHostType` 为 `customize` 时必须设置。'

outputs:
  - name: refID
    type: string
    description:
      en: The host configuration's ID.
      zh: 回源 Host 配置的 ID。

relationships:
  - { kind: ConnectsTo, target: CDN.Domain }
requirementNames: [domainId]

samples:
  - title:
      en: Send the origin its own host name
      zh: 回源时使用源站自己的域名
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        domain-name:
          type: string
          default: www.example.com
          description: Your domain

      node_templates:
        domain:
          type: HuaweiCloud.CDN.Domain
          properties:
            domainName: { get_input: domain-name }
            businessType: web
            sources:
              - activeStandby: master
                originType: domain
                ipOrDomain: origin.example.com

        origin-host:
          type: HuaweiCloud.CDN.Host
          properties:
            domainId: { get_reference: domain }
            originHostType: customize
            customizeDomain: origin.example.com
          requirements:
            - domainId: { node: domain }

sources:
  - https://support.huaweicloud.com/tr-aos/cdn-host.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cdn-host.html
  - https://support.huaweicloud.com/eu/tr-aos/cdn-host.html
