name: CCI.Namespace
kind: element
service: CCI

summary:
  en: Creates the namespace, with its network, that other CCI elements go in.
  zh: 创建命名空间及其网络，供其他 CCI 元素使用。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_cci_namespace }

fields:
  - name: flavor
    type: string
    required: true
    default: general-computing
    description:
      en: Whether workloads get general-purpose or GPU compute.
      zh: 工作负载使用通用计算型还是 GPU 加速型资源。
    constraints: { values: [gpu-accelerated, general-computing] }

  - name: network
    type: object
    structure: CCI.Network
    required: true
    default: { subnetId: unset, networkType: underlay_neutron, securityGroupId: unset, vpcId: unset, availableZone: unset }
    description:
      en: Where in your VPC the namespace's workloads are connected.
      zh: 命名空间中的工作负载接入的 VPC 网络。

  - name: name
    type: string
    required: false
    immutable: true
    description:
      en: The namespace's name.
      zh: 命名空间的名称。
    constraints:
      maxLength: 25
      pattern: (^$)|(^[a-z]([-a-z0-9]*[a-z0-9])?$)
    advisory: { minLength: 3 }
    rule:
      en: It cannot be renamed later. The Chinese edition excludes lengths of exactly 3 and 25.
      zh: 创建后不可修改。中文版文档不允许长度恰为 3 或 25。

outputs:
  - name: refName
    type: string
    description:
      en: The namespace's name.
      zh: 命名空间的名称。

relationships:
  - { kind: ContainedIn, target: VPC.VPC }
  - { kind: ConnectsTo, target: VPC.SecurityGroup }
  - { kind: ConnectsTo, target: VPC.Subnet }

samples:
  - title:
      en: A namespace in a new VPC
      zh: 在新建的 VPC 中创建命名空间
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        vpc-cidr:
          type: string
          default: 192.168.0.0/16
          description: Address range of the VPC
        zone:
          type: HuaweiCloud.ECS.AvailabilityZone.Name
          default: cn-north-4a
          description: An availability zone of your region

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

        firewall:
          type: HuaweiCloud.VPC.SecurityGroup
          properties:
            name: demo-security-group

        allow-tcp:
          type: HuaweiCloud.VPC.SecurityGroupRule
          properties:
            securityGroupId: { get_reference: firewall }
            direction: ingress
            protocol: TCP
            remoteIpPrefix: { get_input: vpc-cidr }
          requirements:
            - securityGroupId: { node: firewall }

        allow-udp:
          type: HuaweiCloud.VPC.SecurityGroupRule
          properties:
            securityGroupId: { get_reference: firewall }
            direction: ingress
            protocol: UDP
            remoteIpPrefix: { get_input: vpc-cidr }
          requirements:
            - securityGroupId: { node: firewall }

        space:
          type: HuaweiCloud.CCI.Namespace
          properties:
            name: shop
            flavor: general-computing
            network:
              networkType: underlay_neutron
              availableZone: { get_input: zone }
              vpcId: { get_reference: vpc }
              subnetId: { get_reference: subnet }
              securityGroupId: { get_reference: firewall }
          requirements:
            - network.vpcId: { node: vpc }
            - network.subnetId: { node: subnet }
            - network.securityGroupId: { node: firewall }

      outputs:
        space-name:
          value: { get_attribute: [space, refName] }

sources:
  - https://support.huaweicloud.com/tr-aos/cci-namespace.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/cci-namespace.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cci-namespace.html
  - https://support.huaweicloud.com/eu/tr-aos/cci-namespace.html
