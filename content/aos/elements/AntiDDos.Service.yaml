name: AntiDDos.Service
kind: element
service: AntiDDos
policy: true

summary:
  en: Protects an elastic IP address by scrubbing DDoS traffic.
  zh: 通过清洗 DDoS 流量保护弹性公网 IP。
description:
  en: 'This is a [policy](guide:policies): write it under `policies` and name what it protects in `targets`.'
  zh: 这是一种[策略](guide:policies)：写在 `policies` 下，并在 `targets` 中列出防护对象。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_antiddos_basic }

fields:
  - name: cleaningAccessPos
    type: integer
    required: true
    default: 8
    description:
      en: The level that limits each source's connections while traffic is scrubbed. A higher level allows more.
      zh: 清洗期间单个源的连接数限制档位，档位越高限制越宽。
    constraints: { min: 1, max: 8 }

  - name: trafficPos
    type: integer
    required: true
    default: 9
    description:
      en: The level that sets the thresholds for traffic and packets per second. A higher level allows more.
      zh: 每秒流量和报文数的阈值档位，档位越高阈值越大。
    constraints: { min: 1, max: 9 }

  - name: appType
    type: integer
    required: true
    default: 1
    description:
      en: 'The kind of application: `1` suits TCP and web traffic, `0` suits UDP and everything else.'
      zh: 应用类型：`1` 适用于 TCP 和 Web 业务，`0` 适用于 UDP 及一般业务。
    constraints: { values: [0, 1] }

  - name: httpRequestPos
    type: integer
    required: true
    default: 1
    description:
      en: The level that sets the threshold for HTTP requests per second. A higher level allows more.
      zh: 每秒 HTTP 请求数的阈值档位，档位越高阈值越大。
    constraints: { min: 1, max: 15 }

  - name: floatingIpId
    type: string
    required: true
    description:
      en: The protected elastic IP address, by ID.
      zh: 受防护的弹性公网 IP 的 ID。
    rule:
      en: If this blueprint creates the address, it must do so through an `ECS.CloudServer` or a `CCE.NodePool`, and the policy must depend on that element.
      zh: 若该 IP 由本模板创建，须通过 `ECS.CloudServer` 或 `CCE.NodePool` 的公网 IP 配置创建，且策略须依赖该元素。

  - name: enableL7
    type: boolean
    required: true
    default: false
    description:
      en: Whether to protect the application layer (layer 7) too.
      zh: 是否开启七层（应用层）防护。

outputs: []

relationships: []

samples:
  - title:
      en: Protect a web server's public address
      zh: 防护 Web 服务器的公网 IP
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        vpc-cidr:
          type: string
          default: 192.168.0.0/16
          description: Address range of the VPC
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
        bandwidth:
          type: integer
          default: 5
          description: In Mbit/s
        key-pair:
          type: string
          default: demo-key
          description: Name of an existing key pair

      node_templates:
        vpc:
          type: HuaweiCloud.VPC.VPC
          properties:
            name: demo-vpc
            cidr: { get_input: vpc-cidr }

        subnet:
          type: HuaweiCloud.VPC.Subnet
          properties:
            name: demo-subnet
            vpcId: { get_reference: vpc }
            cidr: 192.168.1.0/24
            gateway: 192.168.1.1
            dhcpEnable: true
          requirements:
            - vpcId: { node: vpc }

        server:
          type: HuaweiCloud.ECS.CloudServer
          properties:
            name: web
            instances: 1
            flavor: { get_input: server-flavor }
            imageId: { get_input: image-id }
            availabilityZone: { get_input: zone }
            vpcId: { get_reference: vpc }
            nics:
              - subnetId: { get_reference: subnet }
            rootVolume:
              volumeType: SSD
              size: 40
            dataVolumes:
              - volumeType: SAS
                size: 100
            publicIP:
              eip:
                ipType: 5_bgp
                bandwidth:
                  shareType: PER
                  size: { get_input: bandwidth }
            sshKeyName: { get_input: key-pair }
          requirements:
            - vpcId: { node: vpc }
            - nics.subnetId: { node: subnet }

      policies:
        anti-ddos:
          type: HuaweiCloud.AntiDDos.Service
          properties:
            floatingIpId: { get_attribute: [server, floatingIpId] }
            appType: 1
            enableL7: true
            trafficPos: 5
            httpRequestPos: 5
            cleaningAccessPos: 4
          targets: [server]

      outputs:
        server-public-ips:
          value: { get_attribute: [server, publicIps] }

sources:
  - https://support.huaweicloud.com/tr-aos/antiddos-service.html
  - https://support.huaweicloud.com/tr-aos/aos_01_4156.html
