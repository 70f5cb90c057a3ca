name: cdn-website
title:
  en: A website behind the CDN
  zh: 使用 CDN 加速的网站
description:
  en: An accelerated domain with caching rules, hotlink protection and HTTPS.
  zh: 配置了缓存规则、防盗链和 HTTPS 的加速域名。
language: yaml

code: |
  tosca_definitions_version: huaweicloud_tosca_version_1_0

  inputs:
    domain-name:
      type: string
      default: www.example.com
      description: Your domain
    certificate:
      type: secret
      description: The certificate, in PEM format
    private-key:
      type: secret
      description: Its private key, in PEM format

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

    hotlink-guard:
      type: HuaweiCloud.CDN.Referer
      properties:
        domainId: { get_reference: domain }
        refererType: whiteList
        refererList: www.example.com;shop.example.com
        includeEmpty: true
      requirements:
        - domainId: { node: domain }

    https:
      type: HuaweiCloud.CDN.Https
      properties:
        domainId: { get_reference: domain }
        httpsStatus: 1
        certName: site-certificate
        certificate: { get_input: certificate }
        privateKey: { get_input: private-key }
        forceRedirectHttps: true
        http2: true
      requirements:
        - domainId: { node: domain }

  outputs:
    domain-name:
      value: { get_attribute: [domain, refName] }
