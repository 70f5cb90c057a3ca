name: ECS.ServerGroup
kind: element
service: ECS

summary:
  en: Keeps the servers that are created in it on separate physical hosts.
  zh: 创建云服务器组，使组内的云服务器分散在不同的物理主机上。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_compute_servergroup }

fields:
  - name: policies
    type: string
    required: true
    default: anti-affinity
    description:
      en: How servers are placed. Huawei also explains `affinity`, `soft-affinity` and `soft-anti-affinity`, but does not list them as allowed.
      zh: 云服务器的放置策略。华为文档还解释了 `affinity`、`soft-affinity` 和 `soft-anti-affinity`，但未将其列为可选值。
    advisory: { values: [anti-affinity] }
    rule:
      en: With `anti-affinity` there is room for 16 servers. A server can join only as it is created.
      zh: '`anti-affinity` 组最多容纳 16 台云服务器。云服务器只能在创建时加入。'

  - name: name
    type: string
    required: false
    description:
      en: The server group's name.
      zh: 云服务器组的名称。
    constraints:
      minLength: 1
      maxLength: 255
      pattern: ^[-_a-zA-Z0-9]*$

outputs:
  - name: refID
    type: string
    description:
      en: The server group's ID.
      zh: 云服务器组的 ID。

  - name: refName
    type: string
    description:
      en: The server group's name.
      zh: 云服务器组的名称。

relationships: []

samples:
  - title:
      en: Servers on separate hosts
      zh: 分散在不同主机上的云服务器
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        server-count:
          type: integer
          default: 2
          description: Number of servers
        server-flavor:
          type: string
          default: s6.small.1
          description: A flavor that your region offers
        image-id:
          type: HuaweiCloud.ECS.Image.Id
          default: 00000000-0000-0000-0000-000000000000
          description: Replace with the ID of your image
        zone:
          type: HuaweiCloud.ECS.AvailabilityZone.Name
          default: cn-north-4a
          description: An availability zone of your region
        key-pair:
          type: string
          default: demo-key
          description: Name of an existing key pair
        vpc-id:
          type: string
          default: 00000000-0000-0000-0000-000000000000
          description: Replace with the ID of your VPC
        subnet-id:
          type: string
          default: 00000000-0000-0000-0000-000000000000
          description: Replace with the ID of your subnet

      node_templates:
        server-group:
          type: HuaweiCloud.ECS.ServerGroup
          properties:
            name: web-servers
            policies: anti-affinity

        servers:
          type: HuaweiCloud.ECS.CloudServer
          properties:
            name: web
            instances: { get_input: server-count }
            flavor: { get_input: server-flavor }
            imageId: { get_input: image-id }
            availabilityZone: { get_input: zone }
            vpcId: { get_input: vpc-id }
            nics:
              - subnetId: { get_input: subnet-id }
            rootVolume:
              volumeType: SSD
              size: 40
            serverGroupId: { get_reference: server-group }
            sshKeyName: { get_input: key-pair }
          requirements:
            - serverGroupId: { node: server-group }

      outputs:
        servers-private-ips:
          value: { get_attribute: [servers, privateIps] }

sources:
  - https://support.huaweicloud.com/tr-aos/ecs-servergroup.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/ecs-servergroup.html
