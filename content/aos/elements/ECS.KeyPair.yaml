name: ECS.KeyPair
kind: element
service: ECS

summary:
  en: Creates an SSH key pair that servers can be signed in to with.
  zh: 创建用于登录云服务器的 SSH 密钥对。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_kps_keypair }

fields:
  - name: name
    type: string
    required: true
    description:
      en: The key pair's name.
      zh: 密钥对的名称。
    constraints:
      minLength: 1
      maxLength: 63
      pattern: ^[-_a-zA-Z0-9]*$

  - name: bucketName
    type: string
    references: OBS.Bucket
    required: true
    description:
      en: The name of the OBS bucket associated with the key pair.
      zh: 与密钥对关联的 OBS 桶的名称。
    constraints:
      minLength: 3
      maxLength: 63
      pattern: ^[a-z]([-a-z0-9]*[a-z0-9])?$

outputs:
  - name: refName
    type: string
    description:
      en: The key pair's name.
      zh: 密钥对的名称。

relationships:
  - { kind: ConnectsTo, target: OBS.Bucket }
requirementNames: [bucketName]

samples:
  - title:
      en: A key pair and its bucket
      zh: 密钥对及其关联的桶
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        bucket-name:
          type: string
          default: example-shop-files
          description: A name that no other bucket has

      node_templates:
        bucket:
          type: HuaweiCloud.OBS.Bucket
          properties:
            name: { get_input: bucket-name }
            acl: private

        key-pair:
          type: HuaweiCloud.ECS.KeyPair
          properties:
            name: demo-key
            bucketName: { get_reference: bucket }
          requirements:
            - bucketName: { node: bucket }

      outputs:
        key-pair-name:
          value: { get_attribute: [key-pair, refName] }

sources:
  - https://support.huaweicloud.com/tr-aos/ecs-keypair.html
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/ecs-keypair.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/ecs-keypair.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/ecs-keypair.html
