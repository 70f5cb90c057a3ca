name: ECS.EIP
kind: structure
service: ECS
unmarkedLists: true

summary:
  en: An elastic IP address that is created along with a server.
  zh: 随云服务器新建的弹性公网 IP。

fields:
  - name: bandwidth
    type: object
    structure: VPC.BandWidth
    required: true
    description:
      en: The address's bandwidth, and how it is billed.
      zh: 带宽及其计费方式。

  - name: ipType
    type: string
    typeName: HuaweiCloud.VPC.EIP.Spec.Name
    required: true
    description:
      en: The kind of carrier line.
      zh: 线路类型。
    advisory: { values: [5_telcom, 5_union, 5_bgp, 5_sbgp] }
    rule:
      en: Not every region has every type.
      zh: 并非每个区域都提供所有类型。

  - name: ipProductId
    type: string
    required: false
    description:
      en: The ID of the address's product.
      zh: 弹性公网 IP 的产品 ID。
    rule:
      en: Huawei's text, which seems to belong to `id` of `ECS.PublicIP`, asks for the ID of an existing address with the status `DOWN`.
      zh: 华为文档要求填写状态为 `DOWN` 的已有弹性公网 IP 的 ID，这段说明似乎本属于 `ECS.PublicIP` 的 `id`。

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-ecs-eip.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-ecs-eip.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/datatypes-ecs-eip.html
