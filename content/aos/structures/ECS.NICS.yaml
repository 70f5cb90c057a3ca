name: ECS.NICS
kind: structure
service: ECS
unmarkedLists: true

summary:
  en: Connects a server to a subnet.
  zh: 云服务器的网卡，用于接入子网。

fields:
  - name: subnetId
    type: string
    typeName: HuaweiCloud.VPC.Subnet.Id
    references: VPC.Subnet
    required: true
    description:
      en: The ID of the subnet that the interface is connected to.
      zh: 网卡所在子网的 ID。
    constraints: { maxLength: 64 }
    advisory: { format: uuid }
    rule:
      en: It must be a subnet of the server's VPC.
      zh: 须为云服务器所在 VPC 下的子网。

  - name: allowedAddressPairs
    type: object
    structure: ECS.AddressPair
    required: false
    description:
      en: Further addresses that the interface is allowed to use.
      zh: 网卡允许使用的地址对。

  - name: ipAddress
    type: string
    typeName: ip
    required: false
    description:
      en: The IPv4 address to give the interface.
      zh: 为网卡指定的 IPv4 地址。
    advisory: { format: ip }
    rule:
      en: Choose one in the subnet that nothing else uses. If it is omitted or empty, you get one automatically.
      zh: 须为子网内未被占用的地址；不设置或为空字符串时自动分配。

  - name: ipCheck
    type: boolean
    required: false
    description:
      en: Turns the interface's IP check on or off.
      zh: 是否开启 IP 检查。

  - name: portSecurityEnabled
    type: boolean
    required: false
    description:
      en: Turns the interface's port security on or off.
      zh: 是否开启端口安全。

sources:
  - https://huaweicloud.com/guide/productsdesc-bms_26e6abf7c0308570bb62ceeacb25e756support0
