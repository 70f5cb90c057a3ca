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

sources:
  - https://support.huaweicloud.com/tr-aos/vpc-vip.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/vpc-vip.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/vpc-vip.html
