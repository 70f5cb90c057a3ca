name: load-balanced-servers
title:
  en: Load-balanced web servers
  zh: 负载均衡的 Web 服务器
description:
  en: Servers on separate hosts, behind a public load balancer that checks their health.
  zh: 多台云服务器分散在不同主机上，由带健康检查的公网负载均衡器分发流量。
language: yaml

code: |
  tosca_definitions_version: huaweicloud_tosca_version_1_0

  inputs:
    vpc-cidr:
      type: string
      default: 192.168.0.0/16
      description: Address range of the VPC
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
        vpcId: { get_reference: vpc }
        nics:
          - subnetId: { get_reference: subnet }
        rootVolume:
          volumeType: SSD
          size: 40
        serverGroupId: { get_reference: server-group }
        sshKeyName: { get_input: key-pair }
      requirements:
        - vpcId: { node: vpc }
        - nics.subnetId: { node: subnet }
        - serverGroupId: { node: server-group }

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

    listener:
      type: HuaweiCloud.ULB.Listener
      properties:
        name: http
        loadBalancerId: { get_reference: balancer }
        protocol: HTTP
        port: 80
      requirements:
        - loadBalancerId: { node: balancer }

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
        subnetId: { get_attribute: [subnet, neutron_subnet_id] }
        address: { get_attribute: [servers, privateIps] }
        port: 8080
        weight: 1
      requirements:
        - poolId: { node: pool }
        - subnetId: { node: subnet }
        - address: { node: servers }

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

  outputs:
    address-ip:
      value: { get_attribute: [address, refIP] }
    servers-private-ips:
      value: { get_attribute: [servers, privateIps] }
