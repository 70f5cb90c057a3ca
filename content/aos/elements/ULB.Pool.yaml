name: ULB.Pool
kind: element
service: ULB

summary:
  en: Creates the pool of servers that a `ULB.Listener` forwards to.
  zh: 创建后端服务器组，接收监听器（`ULB.Listener`）转发的请求。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_lb_pool }

fields:
  - name: protocol
    type: string
    required: true
    description:
      en: The protocol used towards the servers.
      zh: 后端服务器组使用的协议。
    constraints: { values: [HTTP, TCP] }
    rule:
      en: Use the same one as the listener.
      zh: 须与监听器的协议一致。

  - name: lbAlgorithm
    type: string
    required: true
    default: ROUND_ROBIN
    description:
      en: The algorithm that picks a server for each request.
      zh: 为请求选择服务器的分配算法。
    constraints: { values: [ROUND_ROBIN, LEAST_CONNECTIONS, SOURCE_IP] }

  - name: listenerId
    type: string
    references: ULB.Listener
    required: true
    description:
      en: The ID of the listener that forwards to the pool.
      zh: 所属监听器的 ID。
    rule:
      en: It must have been created first.
      zh: 须先创建该资源。

  - name: name
    type: string
    required: false
    description:
      en: The pool's name.
      zh: 后端服务器组的名称。
    constraints: { maxLength: 64 }
    advisory:
      pattern: ^[A-Za-z0-9_-]*$

  - name: sessionPersistence
    type: object
    structure: ULB.StickySession
    required: false
    default: { type: SOURCE_IP }
    description:
      en: Keeps each client on the same server, if set.
      zh: 设置后开启会话保持，使同一客户端始终访问同一台服务器。

outputs:
  - name: refID
    type: string
    description:
      en: The pool's ID.
      zh: 后端服务器组的 ID。

relationships:
  - { kind: ContainedIn, target: ULB.Listener }

samples:
  - title:
      en: A round-robin pool
      zh: 采用轮询算法的后端服务器组
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        balancer-id:
          type: string
          default: 00000000-0000-0000-0000-000000000000
          description: Replace with the ID of your load balancer

      node_templates:
        listener:
          type: HuaweiCloud.ULB.Listener
          properties:
            name: http
            loadBalancerId: { get_input: balancer-id }
            protocol: HTTP
            port: 80

        pool:
          type: HuaweiCloud.ULB.Pool
          properties:
            name: web-pool
            listenerId: { get_reference: listener }
            protocol: HTTP
            lbAlgorithm: ROUND_ROBIN
          requirements:
            - listenerId: { node: listener }

      outputs:
        pool-id:
          value: { get_attribute: [pool, refID] }

sources:
  - https://support.huaweicloud.com/tr-aos/ulb-pool.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/ulb-pool.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/ulb-pool.html
