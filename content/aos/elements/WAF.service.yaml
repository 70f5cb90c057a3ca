name: WAF.service
kind: element
service: WAF

summary:
  en: Buys Web Application Firewall, with extra bandwidth and domains if you need them.
  zh: 购买 Web 应用防火墙，可同时购买带宽和域名扩展包。
description:
  en: The element's name has a small `s`. `WAF.Service` is one of its structures.
  zh: 元素名中的 `s` 为小写；`WAF.Service` 是它用到的数据结构。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_waf_cloud_instance }

fields:
  - name: versionType
    type: string
    required: true
    default: professional
    description:
      en: The edition to buy.
      zh: 所购版本。
    constraints: { values: [devcloud, basic, professional, enterprise, ultimate] }

  - name: wafServicePackage
    type: object
    structure: WAF.Service
    required: true
    default: { resourceType: hws.resource.type.waf }
    description:
      en: The main product of the order.
      zh: 订单中的主套餐。

  - name: wafBandwidthPackage
    type: object
    structure: WAF.Bandwidth
    required: false
    default: { resourceType: hws.resource.type.waf.bandwidth, resourceSize: 0 }
    description:
      en: Extra bandwidth to buy.
      zh: 要购买的带宽扩展包。

  - name: wafDomainPackage
    type: object
    structure: WAF.Domain
    required: false
    default: { resourceType: hws.resource.type.waf.domain, resourceSize: 0 }
    description:
      en: Extra domains to buy.
      zh: 要购买的域名扩展包。

outputs:
  - name: refID
    type: string
    description:
      en: The firewall's ID.
      zh: 防火墙的 ID。

relationships: []

samples:
  - title:
      en: The professional edition with extra domains
      zh: 专业版加域名扩展包
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        domain-packs:
          type: integer
          default: 1
          description: Number of extra domain packs

      node_templates:
        waf:
          type: HuaweiCloud.WAF.service
          properties:
            versionType: professional
            wafServicePackage:
              resourceType: hws.resource.type.waf
            wafDomainPackage:
              resourceType: hws.resource.type.waf.domain
              resourceSize: { get_input: domain-packs }

      outputs:
        waf-id:
          value: { get_attribute: [waf, refID] }

sources:
  - https://support.huaweicloud.com/tr-aos/waf-service.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/waf-service.html
  - https://support.huaweicloud.com/eu/tr-aos/waf-service.html
