name: VPC.PublicIP
kind: structure
service: VPC
unmarkedLists: true

summary:
  en: Says what kind of address a `VPC.EIP` asks for.
  zh: '`VPC.EIP` 申请的公网地址的类型。'

fields:
  - name: type
    type: string
    typeName: HuaweiCloud.VPC.EIP.Spec.Name
    required: true
    description:
      en: 'The carrier line: `5_bgp` is dynamic BGP, `5_sbgp` static BGP, `5_telcom` China Telecom and `5_union` China Unicom.'
      zh: 线路类型：`5_bgp` 为全动态 BGP，`5_sbgp` 为静态 BGP，`5_telcom` 为电信，`5_union` 为联通。
    advisory: { values: [5_telcom, 5_union, 5_bgp, 5_sbgp] }
    rule:
      en: Not every region has every type.
      zh: 并非每个区域都提供所有类型。

  - name: ipAddress
    type: string
    required: false
    description:
      en: A particular address to ask for. Omit it to have one assigned.
      zh: 指定要申请的地址，不设置则自动分配。
    constraints: { format: ip }
    rule:
      en: It must be one that the address pool still has.
      zh: 须为地址池中可用的地址。

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-vpc-publicip.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-vpc-publicip.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-vpc-publicip.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/datatypes-vpc-publicip.html
