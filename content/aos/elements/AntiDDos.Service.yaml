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

sources:
  - https://support.huaweicloud.com/tr-aos/antiddos-service.html
  - https://support.huaweicloud.com/tr-aos/aos_01_4156.html
