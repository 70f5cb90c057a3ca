name: ULB.Healthmonitor
kind: element
service: ULB

summary:
  en: Checks the health of the servers in a `ULB.Pool`.
  zh: 对后端服务器组（`ULB.Pool`）中的服务器进行健康检查。
description:
  en: Each pool can have only one.
  zh: 每个后端服务器组只能有一个健康检查。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_lb_monitor }

coverage:
  outputs: none
  relationships: none
  note:
    en: Huawei's lists of outputs and relationships were not seen.
    zh: 未见到华为文档中的输出和关联关系列表。

fields:
  - name: delay
    type: integer
    required: true
    default: 5
    description:
      en: The time from one check to the next, in seconds.
      zh: 两次检查的间隔，单位为秒。
    constraints: { min: 0, max: 2147483647 }

  - name: poolId
    type: string
    references: ULB.Pool
    required: true
    description:
      en: The ID of the pool whose servers are checked.
      zh: 被检查的后端服务器组的 ID。

  - name: maxRetries
    type: integer
    required: true
    default: 3
    description:
      en: How many consecutive results it takes to mark a server as healthy or unhealthy.
      zh: 连续多少次结果一致后，才改变服务器的健康状态。
    constraints: { min: 1, max: 10 }

  - name: name
    type: string
    required: false
    description:
      en: The health check's name.
      zh: 健康检查的名称。
    constraints: { maxLength: 64 }
    advisory:
      pattern: ^[A-Za-z0-9_-]*$

  - name: monitorPort
    type: integer
    required: false
    description:
      en: The port to check. By default it is each server's own.
      zh: 健康检查的端口，默认使用后端服务器的端口。
    constraints: { min: 1, max: 65535 }

  - name: urlPath
    type: string
    required: false
    description:
      en: The path that a check asks for. Huawei's prose also allows `%`.
      zh: 健康检查请求的路径。华为文档的正文还允许使用 `%`。
    constraints: { minLength: 1, maxLength: 80 }
    advisory:
      pattern: ^/[0-9a-zA-Z-_?/.?#&=]*
    rule:
      en: It is ignored unless `type` is `HTTP`.
      zh: 仅当 `type` 为 `HTTP` 时生效。

  - name: httpMethod
    type: string
    required: false
    description:
      en: The HTTP method that a check uses.
      zh: 健康检查使用的 HTTP 方法。
    constraints: { values: [GET, HEAD, POST, PUT, DELETE, TRACE, OPTIONS, CONNECT, PATCH] }
    rule:
      en: It is ignored unless `type` is `HTTP`.
      zh: 仅当 `type` 为 `HTTP` 时生效。

  - name: timeout
    type: integer
    default: 10
    description:
      en: How long a server has to reply, in seconds.
      zh: 等待服务器响应的超时时间，单位为秒。
    constraints: { min: 0, max: 2147483647 }

  - name: expectedCode
    type: string
    description:
      en: The status code that a healthy server returns.
      zh: 服务器健康时应返回的状态码。
    rule:
      en: It is ignored unless `type` is `HTTP`. Huawei gives a range of 1 to 250, which could be of the code or of its length.
      zh: 仅当 `type` 为 `HTTP` 时生效。华为文档给出的范围是 1 至 250，但未说明指取值还是长度。

  - name: type
    type: string
    description:
      en: The protocol that a check uses.
      zh: 健康检查使用的协议。
    constraints: { values: [TCP, HTTP, HTTPS, PING, TLS-HELLO] }
requirementNames: [poolId]

samples:
  - title:
      en: An HTTP health check
      zh: HTTP 健康检查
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

        health-check:
          type: HuaweiCloud.ULB.Healthmonitor
          properties:
            poolId: { get_reference: pool }
            type: HTTP
            httpMethod: GET
            urlPath: /health
            expectedCode: '200'
            delay: 5
            timeout: 3
            maxRetries: 3
          requirements:
            - poolId: { node: pool }

sources:
  - https://support.huaweicloud.com/tr-aos/ulb-healthmonitor.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/ulb-healthmonitor.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/ulb-healthmonitor.html
  - https://support.huaweicloud.com/intl/th-th/ae-ad-1-usermanual-aos/ulb-healthmonitor.html
  - https://huaweicloud.com/guide/productsdesc-bms_a0e417c2a641749305b46b0daaa23181support0
  - https://www.huaweicloud.com/guide/productsdesc-bms_a0e417c2a641749305b46b0daaa23181support1
  - https://huaweicloud.com/s/JeWmguS9leS7juWNjuS4uuS6keS4iumdouWvvOWHuueFp-eJhyU/t_30_p_11/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
