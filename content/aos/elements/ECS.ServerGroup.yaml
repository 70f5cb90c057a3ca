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

sources:
  - https://support.huaweicloud.com/tr-aos/ecs-servergroup.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/ecs-servergroup.html
