name: ULB.Listener
kind: element
service: ULB

summary:
  en: Makes a shared load balancer accept connections on one port.
  zh: 为共享型负载均衡器添加监听器，在指定端口接收请求。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_lb_listener }

fields:
  - name: protocol
    type: string
    required: true
    description:
      en: The protocol that clients use.
      zh: 客户端使用的协议。
    constraints: { values: [TCP, HTTP] }

  - name: loadBalancerId
    type: string
    references: ULB.LoadBalancer
    required: true
    description:
      en: The ID of the load balancer to add the listener to.
      zh: 监听器所属负载均衡器的 ID。
    rule:
      en: It must have been created first.
      zh: 须先创建该资源。

  - name: port
    type: integer
    required: true
    description:
      en: The port that clients connect to.
      zh: 监听端口。
    constraints: { min: 1, max: 65535 }

  - name: name
    type: string
    description:
      en: The listener's name.
      zh: 监听器的名称。
    constraints: { maxLength: 64 }
    advisory:
      pattern: ^[A-Za-z0-9_-]*$

  - name: description
    type: string
    required: false
    description:
      en: Your own description of the listener.
      zh: 监听器的描述信息。
    constraints: { maxLength: 255 }

  - name: connectionLimit
    type: integer
    required: false
    description:
      en: The most connections allowed, or `-1` for no limit.
      zh: 最大连接数，`-1` 表示不限制。
    constraints: { min: -1, max: 2147483647 }

outputs:
  - name: refID
    type: string
    description:
      en: The listener's ID.
      zh: 监听器的 ID。

  - name: refName
    type: string
    description:
      en: The listener's name.
      zh: 监听器的名称。

relationships:
  - { kind: ContainedIn, target: ULB.LoadBalancer }

sources:
  - https://support.huaweicloud.com/tr-aos/ulb-listener.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/ulb-listener.html
  - https://support.huaweicloud.com/eu/tr-aos/ulb-listener.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/ulb-listener.html
