name: CDN.Cache
kind: element
service: CDN

summary:
  en: Controls what the CDN caches for a domain, and for how long.
  zh: 配置加速域名的缓存内容和缓存时长。

fields:
  - name: domainId
    type: string
    typeName: HuaweiCloud.CDN.Domain.Id
    references: CDN.Domain
    required: true
    description:
      en: The ID of the `CDN.Domain` to configure.
      zh: 要配置的加速域名（`CDN.Domain`）的 ID。

  - name: rules
    type: list(object)
    structure: CDN.CacheRule
    required: false
    description:
      en: The rules that decide how long content is cached.
      zh: 决定内容缓存时长的规则。
    rule:
      en: They overwrite the domain's existing rules. Leave the list empty to go back to the default ones.
      zh: 会覆盖该域名已有的规则；留空则恢复默认规则。

  - name: ignoreUrlParameter
    type: boolean
    required: false
    description:
      en: Whether the cache ignores a URL's query parameters.
      zh: 缓存时是否忽略 URL 参数。
    rule:
      en: 'Test it before you rely on it: according to Huawei, `false` ignores them and `true` does not, the opposite of the name.'
      zh: 按华为文档，`false` 表示忽略、`true` 表示不忽略，与名称的含义相反，使用前请先验证。

outputs:
  - name: refID
    type: string
    description:
      en: The cache configuration's ID.
      zh: 缓存配置的 ID。

relationships:
  - { kind: ConnectsTo, target: CDN.Domain }
requirementNames: [domainId]

samples:
  - title:
      en: Cache assets for a month, and pages briefly
      zh: 静态资源缓存一个月，页面短暂缓存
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

        caching:
          type: HuaweiCloud.CDN.Cache
          properties:
            domainId: { get_reference: domain }
            rules:
              - ruleType: file
                content: .css;.js;.png
                ttl: 30
                ttlType: day
                priority: 2
              - ruleType: any
                ttl: 10
                ttlType: minute
                priority: 1
          requirements:
            - domainId: { node: domain }

sources:
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/cdn-cache.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cdn-cache.html
  - https://support.huaweicloud.com/eu/tr-aos/cdn-cache.html
