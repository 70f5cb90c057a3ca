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

samples:
  - title:
      en: An HTTP listener on port 80
      zh: 80 端口的 HTTP 监听器
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        vpc-cidr:
          type: string
          default: 192.168.0.0/16
          description: Address range of the VPC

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

        balancer:
          type: HuaweiCloud.ULB.LoadBalancer
          properties:
            name: web-balancer
            subnetId: { get_attribute: [subnet, neutron_subnet_id] }
          requirements:
            - subnetId: { node: subnet }

        listener:
          type: HuaweiCloud.ULB.Listener
          properties:
            name: http
            loadBalancerId: { get_reference: balancer }
            protocol: HTTP
            port: 80
          requirements:
            - loadBalancerId: { node: balancer }

      outputs:
        listener-id:
          value: { get_attribute: [listener, refID] }

sources:
  - https://support.huaweicloud.com/tr-aos/ulb-listener.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/ulb-listener.html
  - https://support.huaweicloud.com/eu/tr-aos/ulb-listener.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/ulb-listener.html
