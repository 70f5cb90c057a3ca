name: ULB.LoadBalancer
kind: element
service: ULB

summary:
  en: Creates a shared load balancer, which spreads traffic over servers.
  zh: 创建共享型负载均衡器，把流量分发到多台服务器。
description:
  en: To serve traffic it needs a `ULB.Listener`, a `ULB.Pool` and a `ULB.Member`.
  zh: 还需配合 `ULB.Listener`、`ULB.Pool` 和 `ULB.Member` 才能转发流量。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_lb_loadbalancer }

fields:
  - name: subnetId
    type: string
    typeName: HuaweiCloud.VPC.Subnet.All.Id
    references: VPC.Subnet
    referencesOutput: neutron_subnet_id
    required: true
    description:
      en: The ID of the subnet that the load balancer is connected to.
      zh: 负载均衡器所在子网的 ID。
    rule:
      en: Use the `neutron_subnet_id` output of `VPC.Subnet`. The network ID is the wrong one here.
      zh: 须使用 `VPC.Subnet` 的输出 `neutron_subnet_id`，而不是网络 ID。

  - name: name
    type: string
    required: false
    description:
      en: The load balancer's name.
      zh: 负载均衡器的名称。
    constraints: { maxLength: 64 }
    advisory:
      pattern: ^[A-Za-z0-9_-]*$

  - name: vipAddress
    type: string
    typeName: ip
    required: false
    description:
      en: The private IP address to give the load balancer.
      zh: 为负载均衡器指定的私有 IP。
    constraints: { format: ip }
    rule:
      en: Choose an address in the subnet that nothing else uses.
      zh: 须为该子网内未被占用的地址。

  - name: description
    type: string
    required: false
    description:
      en: Your own description of the load balancer.
      zh: 负载均衡器的描述信息。
    constraints: { maxLength: 255 }

  - name: publicIpId
    type: string
    references: VPC.EIP
    required: false
    description:
      en: The ID of an elastic IP address for access from the internet.
      zh: 用于公网访问的弹性公网 IP 的 ID。

outputs:
  - name: refID
    type: string
    description:
      en: The load balancer's ID.
      zh: 负载均衡器的 ID。

  - name: refName
    type: string
    description:
      en: The load balancer's name.
      zh: 负载均衡器的名称。

  - name: vip_port_id
    type: string
    description:
      en: The ID of the network port that has the private IP address.
      zh: 私有 IP 对应端口的 ID。

  - name: vip_address
    type: string
    description:
      en: The load balancer's private IP address.
      zh: 负载均衡器的私有 IP。

relationships:
  - { kind: ConnectsTo, target: VPC.EIP }
  - { kind: ConnectsTo, target: VPC.Subnet }

samples:
  - title:
      en: A load balancer with a public address
      zh: 带公网 IP 的负载均衡器
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        vpc-cidr:
          type: string
          default: 192.168.0.0/16
          description: Address range of the VPC
        bandwidth:
          type: integer
          default: 5
          description: In Mbit/s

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

        address:
          type: HuaweiCloud.VPC.EIP
          properties:
            publicIP:
              type: 5_bgp
            bandwidth:
              name: demo-bandwidth
              shareType: PER
              chargeMode: traffic
              size: { get_input: bandwidth }

        balancer:
          type: HuaweiCloud.ULB.LoadBalancer
          properties:
            name: web-balancer
            subnetId: { get_attribute: [subnet, neutron_subnet_id] }
            publicIpId: { get_reference: address }
          requirements:
            - subnetId: { node: subnet }
            - publicIpId: { node: address }

      outputs:
        balancer-ip:
          value: { get_attribute: [balancer, vip_address] }
        address-ip:
          value: { get_attribute: [address, refIP] }

sources:
  - https://support.huaweicloud.com/tr-aos/ulb-loadbalancer.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/ulb-loadbalancer.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/ulb-loadbalancer.html
