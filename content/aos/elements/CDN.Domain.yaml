name: CDN.Domain
kind: element
service: CDN

summary:
  en: Serves a domain through the content delivery network.
  zh: 添加加速域名，通过 CDN 分发其内容。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_cdn_domain }

fields:
  - name: sources
    type: list(object)
    structure: CDN.Source
    required: true
    description:
      en: The servers from which the CDN fetches content.
      zh: CDN 回源获取内容的源站。

  - name: businessType
    type: string
    required: true
    description:
      en: 'What the domain serves: a website (`web`), files (`download`) or streaming (`video`).'
      zh: 业务类型：网站（`web`）、文件下载（`download`）或流媒体（`video`）。
    constraints: { values: [web, download, video] }

  - name: domainName
    type: string
    required: true
    description:
      en: The domain to serve through the CDN.
      zh: 要加速的域名。
    constraints: { maxLength: 50 }
    advisory:
      pattern: ^[A-Za-z0-9]([A-Za-z0-9.-]*[A-Za-z0-9])?$
    rule:
      en: Use letters of either case, digits, `-` and `.`, and do not start or end with `-`.
      zh: 可使用大小写字母、数字、`-` 和 `.`，不能以 `-` 开头或结尾。

outputs:
  - name: refID
    type: string
    description:
      en: The accelerated domain's ID.
      zh: 加速域名的 ID。

  - name: refName
    type: string
    description:
      en: The domain itself.
      zh: 加速域名本身。

relationships: []

samples:
  - title:
      en: Accelerate a website
      zh: 为网站加速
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

      outputs:
        domain-id:
          value: { get_attribute: [domain, refID] }

sources:
  - https://support.huaweicloud.com/tr-aos/cdn-domain.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/cdn-domain.html
  - https://support.huaweicloud.com/eu/tr-aos/cdn-domain.html
