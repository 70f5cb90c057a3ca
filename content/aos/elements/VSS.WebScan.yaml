name: VSS.WebScan
kind: element
service: VSS

summary:
  en: Buys website scanning from Vulnerability Scan Service.
  zh: 购买漏洞扫描服务的网站扫描。
description:
  en: Huawei lists no outputs, although its sample reads the attribute `Deployment` and the key `name` in it.
  zh: 华为文档未列出任何输出，但其样例读取了属性 `Deployment` 下的 `name`。

fields:
  - name: resources
    type: list(object)
    structure: VSS.Resource
    required: true
    description:
      en: The edition to buy, and how many domains it covers.
      zh: 所购版本及可扫描的域名数。
    constraints: { minItems: 1, maxItems: 1 }

outputs: []

relationships: []

samples:
  - title:
      en: Scanning for a few domains
      zh: 扫描少量域名
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        domain-count:
          type: integer
          default: 3
          description: Number of domains to scan

      node_templates:
        scan:
          type: HuaweiCloud.VSS.WebScan
          properties:
            resources:
              - resourceSpecCode: webscan.professional
                resourceSize: { get_input: domain-count }

sources:
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/vss-webScan.html
