name: VPC.VIP
kind: element
service: VPC

summary:
  en: 'Creates a virtual IP address: a private address that belongs to no network interface.'
  zh: 创建虚拟 IP，即未分配给任何网卡的私有地址。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_networking_vip }

fields:
  - name: subnetId
    type: string
    typeName: HuaweiCloud.VPC.Subnet.All.Id
    references: VPC.Subnet
    required: true
    description:
      en: The ID of the subnet to take the address from.
      zh: 虚拟 IP 所在子网的 ID。
    constraints: { maxLength: 64, format: uuid }

  - name: ipAddress
    type: string
    typeName: ip
    required: false
    description:
      en: The address to reserve. Omit it to have one assigned.
      zh: 要申请的地址，不设置则自动分配。
    constraints: { format: ip }
    rule:
      en: Choose an address in the subnet that nothing else uses.
      zh: 须为该子网内未被占用的地址。

outputs:
  - name: refID
    type: string
    description:
      en: The virtual IP address's ID.
      zh: 虚拟 IP 的 ID。

  - name: refIP
    type: string
    description:
      en: The address that was reserved.
      zh: 申请到的虚拟 IP 地址。

relationships:
  - { kind: ConnectsTo, target: VPC.Subnet }

samples:
  - title:
      en: A fixed address for failover
      zh: 用于主备切换的固定地址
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

        virtual-ip:
          type: HuaweiCloud.VPC.VIP
          properties:
            subnetId: { get_reference: subnet }
            ipAddress: 192.168.1.100
          requirements:
            - subnetId: { node: subnet }

      outputs:
        virtual-ip-ip:
          value: { get_attribute: [virtual-ip, refIP] }

sources:
  - https://support.huaweicloud.com/tr-aos/vpc-vip.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/vpc-vip.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/vpc-vip.html
