name: HSS.Instance
kind: element
service: HSS

summary:
  en: Buys an edition of Host Security Service for your servers.
  zh: 为云服务器购买主机安全服务。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_hss_quota }

fields:
  - name: instances
    type: integer
    required: true
    description:
      en: How many to buy.
      zh: 购买数量。

  - name: resourceSpecCode
    type: string
    required: true
    default: hss.version.enterprise
    description:
      en: The edition to buy.
      zh: 所购版本。
    constraints: { values: [hss.version.enterprise, hss.version.basic, hss.version.wtp] }

  - name: hostIds
    type: list(string)
    references: ECS.CloudServer
    required: false
    description:
      en: The servers to protect, by ID.
      zh: 要防护的云服务器的 ID。

outputs:
  - name: resources
    type: string
    description:
      en: The resources that the instance has.
      zh: 实例包含的资源。

relationships:
  - { kind: ConnectsTo, target: ECS.CloudServer }

samples:
  - title:
      en: Protect an existing server
      zh: 防护已有的云服务器
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        server-id:
          type: string
          default: 00000000-0000-0000-0000-000000000000
          description: Replace with the ID of your server

      node_templates:
        host-security:
          type: HuaweiCloud.HSS.Instance
          properties:
            resourceSpecCode: hss.version.enterprise
            instances: 1
            hostIds:
              - { get_input: server-id }

      outputs:
        resources:
          value: { get_attribute: [host-security, resources] }

sources:
  - https://support.huaweicloud.com/tr-aos/hss-instance.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/hss-instance.html
  - https://support.huaweicloud.com/eu/tr-aos/hss-instance.html
