name: ULB.Member
kind: element
service: ULB

summary:
  en: Adds servers to a `ULB.Pool`, so that they receive its traffic.
  zh: 把服务器加入后端服务器组（`ULB.Pool`）以接收流量。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_lb_member }

fields:
  - name: poolId
    type: string
    references: ULB.Pool
    required: true
    description:
      en: The ID of the pool to add the servers to.
      zh: 要加入的后端服务器组的 ID。

  - name: subnetId
    type: string
    typeName: HuaweiCloud.VPC.Subnet.All.Id
    references: VPC.Subnet
    referencesOutput: neutron_subnet_id
    required: true
    description:
      en: The ID of the servers' subnet.
      zh: 后端服务器所在子网的 ID。
    rule:
      en: Use the listener's subnet. For a `VPC.Subnet`, read its `neutron_subnet_id` output.
      zh: 须与监听器的子网一致；引用 `VPC.Subnet` 时请使用其输出 `neutron_subnet_id`。

  - name: weight
    type: integer
    required: false
    description:
      en: How much traffic these servers get compared with the pool's others. Huawei's prose starts the range at 1.
      zh: 权重，决定相对于组内其他服务器分得的流量。华为文档正文给出的下限是 1。
    constraints: { min: 0, max: 256 }

  - name: address
    type: list(string)
    typeName: ip
    required: false
    description:
      en: The servers, by private IP address.
      zh: 后端服务器的私有 IP。
    constraints: { format: ip }
    rule:
      en: Set either `address` or `serverId`, not both. Each server must already be in the listener's subnet.
      zh: '`address` 和 `serverId` 须且只能设置一个。服务器须已存在，并与监听器位于同一子网。'

  - name: serverId
    type: list(string)
    references: ECS.CloudServer
    required: false
    description:
      en: The servers, by ID.
      zh: 后端服务器的 ID。
    rule:
      en: Set either `address` or `serverId`, not both. Each server must already be in the listener's subnet.
      zh: '`address` 和 `serverId` 须且只能设置一个。服务器须已存在，并与监听器位于同一子网。'

  - name: port
    type: integer
    description:
      en: The port to which traffic is forwarded.
      zh: 后端服务器的业务端口。
    constraints: { min: 1, max: 65535 }

outputs:
  - name: refID
    type: string
    description:
      en: The member's ID.
      zh: 后端服务器的 ID。

  - name: poolId
    type: string
    description:
      en: The ID of the member's pool.
      zh: 所属后端服务器组的 ID。

relationships:
  - { kind: ContainedIn, target: ULB.Pool }
  - { kind: ConnectsTo, target: ECS.CloudServer }
  - { kind: ConnectsTo, target: VPC.Subnet }

samples:
  - title:
      en: Two existing servers, by address
      zh: 按地址添加两台已有服务器
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        balancer-id:
          type: string
          default: 00000000-0000-0000-0000-000000000000
          description: Replace with the ID of your load balancer
        neutron-subnet-id:
          type: string
          default: 00000000-0000-0000-0000-000000000000
          description: Replace with the ID of your subnet in Neutron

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

        members:
          type: HuaweiCloud.ULB.Member
          properties:
            poolId: { get_reference: pool }
            subnetId: { get_input: neutron-subnet-id }
            address: [192.168.1.11, 192.168.1.12]
            port: 8080
            weight: 1
          requirements:
            - poolId: { node: pool }

      outputs:
        members-id:
          value: { get_attribute: [members, refID] }

sources:
  - https://support.huaweicloud.com/tr-aos/ulb-member.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/ulb-member.html
  - https://support.huaweicloud.com/eu/tr-aos/ulb-member.html
  - https://support.huaweicloud.com/intl/ar-mena/tr-aos/ulb-member.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/ulb-member.html
