name: CDN.Referer
kind: element
service: CDN

summary:
  en: Guards a CDN domain against hotlinking by checking the `Referer` header.
  zh: 根据 `Referer` 头为加速域名配置防盗链。

fields:
  - name: refererType
    type: string
    required: true
    description:
      en: '`whiteList` admits only the listed domains, `blackList` refuses them, and `unused` checks nothing.'
      zh: '`whiteList` 只允许名单中的域名，`blackList` 拒绝名单中的域名，`unused` 不做过滤。'
    constraints: { values: [unused, whiteList, blackList] }

  - name: domainId
    type: string
    typeName: HuaweiCloud.CDN.Domain.Id
    references: CDN.Domain
    required: true
    description:
      en: The ID of the `CDN.Domain` to configure.
      zh: 要配置的加速域名（`CDN.Domain`）的 ID。

  - name: includeEmpty
    type: boolean
    required: false
    description:
      en: Whether the list also covers requests that have no `Referer`.
      zh: 名单是否包含空 `Referer`。

  - name: refererList
    type: string
    required: false
    description:
      en: The domains to admit or refuse.
      zh: 要允许或拒绝的域名。
    rule:
      en: Separate them with `;`.
      zh: 多个域名用 `;` 分隔。

outputs:
  - name: refID
    type: string
    description:
      en: The Referer configuration's ID.
      zh: 防盗链配置的 ID。

relationships:
  - { kind: ConnectsTo, target: CDN.Domain }
requirementNames: [domainId]

samples:
  - title:
      en: Admit only your own sites
      zh: 只允许自己的站点引用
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

        hotlink-guard:
          type: HuaweiCloud.CDN.Referer
          properties:
            domainId: { get_reference: domain }
            refererType: whiteList
            refererList: www.example.com;shop.example.com
            includeEmpty: true
          requirements:
            - domainId: { node: domain }

sources:
  - https://support.huaweicloud.com/tr-aos/cdn-referer.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/cdn-referer.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cdn-referer.html
  - https://support.huaweicloud.com/eu/tr-aos/cdn-referer.html
