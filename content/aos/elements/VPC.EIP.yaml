name: VPC.EIP
kind: element
service: VPC

summary:
  en: Creates an elastic IP address, or several, for access to and from the internet.
  zh: 创建一个或多个弹性公网 IP。
description:
  en: The editions differ. `instances`, `idList` and `ipList` are in the Chinese and Abu Dhabi ones. `floatingIpId` and `refName` are in the international and European English ones, where `publicIP.type` defaults to `5_sbgp`.
  zh: 各版本文档有差异：`instances`、`idList` 和 `ipList` 见于中文版和阿布扎比版；`floatingIpId` 和 `refName` 见于国际站和欧洲站英文版，且其中 `publicIP.type` 默认为 `5_sbgp`。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_vpc_eip }

fields:
  - name: publicIP
    type: object
    structure: VPC.PublicIP
    required: true
    default: { type: unset }
    description:
      en: 'The kind of address. Always set it: `unset` in the default is only a placeholder.'
      zh: 公网 IP 的类型。默认值中的 `unset` 只是占位符，请务必显式设置。

  - name: bandwidth
    type: object
    structure: VPC.BandWidth
    required: true
    default: { shareType: PER }
    description:
      en: The address's bandwidth, and how it is billed.
      zh: 带宽及其计费方式。

  - name: instances
    type: integer
    required: false
    default: 1
    description:
      en: The number of addresses.
      zh: 弹性公网 IP 的数量。
    constraints: { min: 1 }

outputs:
  - name: refID
    type: string
    description:
      en: The elastic IP address's ID.
      zh: 弹性公网 IP 的 ID。

  - name: refName
    type: string
    description:
      en: The elastic IP address's name.
      zh: 弹性公网 IP 的名称。

  - name: refIP
    type: string
    description:
      en: The public IP address itself.
      zh: 分配到的公网 IP 地址。

  - name: idList
    type: list(string)
    description:
      en: Every address's ID, when `instances` is above 1.
      zh: 批量创建时，所有弹性公网 IP 的 ID。

  - name: ipList
    type: list(string)
    description:
      en: Every address, when `instances` is above 1.
      zh: 批量创建时，所有弹性公网 IP 的地址。

  - name: floatingIpId
    type: string
    description:
      en: The elastic IP address's ID.
      zh: 弹性公网 IP 的 ID。

relationships:
  - { kind: DependsOn, target: CCE.NodePool }
  - { kind: DependsOn, target: ECS.CloudServer }
  - { kind: DependsOn, target: VPC.VIP }

samples:
  - title:
      en: A public address billed by traffic
      zh: 按流量计费的弹性公网 IP
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        bandwidth:
          type: integer
          default: 5
          description: In Mbit/s

      node_templates:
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

      outputs:
        address-ip:
          value: { get_attribute: [address, refIP] }

sources:
  - https://support.huaweicloud.com/tr-aos/vpc-eip.html
  - https://support.huaweicloud.com/eu/tr-aos/vpc-eip.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/vpc-eip.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/vpc-eip.html
