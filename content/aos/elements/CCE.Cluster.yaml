name: CCE.Cluster
kind: element
service: CCE

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_cce_cluster }

coverage:
  fields: partial
  outputs: none
  relationships: none
  note:
    en: Only some of the properties in Huawei's documentation were seen, so there may be more. Its lists of outputs and relationships were not seen.
    zh: 华为文档中的属性只见到一部分，实际可能更多。未见到输出和关联关系列表。

fields:
  - name: vpcId
    type: string
    typeName: HuaweiCloud.VPC.VPC.Id
    references: VPC.VPC
    required: true

  - name: name
    type: string
    required: false
    constraints:
      maxLength: 128
      pattern: (^$)|(^[a-z]([-a-z0-9]*[a-z0-9])?$)
    advisory: { minLength: 4 }

  - name: multiAZ
    type: boolean
    required: false
    default: false

  - name: networkMode
    type: string
    required: false
    default: overlay_l2
    constraints: { values: [overlay_l2, underlay_ipvlan, vpc-router] }

  - name: description
    type: string
    required: false

  - name: kubeProxyMode
    type: string
    required: false
    default: iptables
    constraints: { values: [iptables, ipvs] }

  - name: highwaySubnetId
    type: string
    typeName: HuaweiCloud.VPC.Subnet.Id
    references: VPC.Subnet
    required: false

  - name: containerNetworkCIDR
    type: string
    required: false
    default: ''

  - name: version
    type: string

  - name: namespaces

  - name: flavor

  - name: availabilityZone
    type: string
    typeName: HuaweiCloud.ECS.AvailabilityZone.Name
    required: false

sources:
  - https://support.huaweicloud.com/tr-aos/cce-cluster.html
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/cce-cluster.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cce-cluster.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/cce-cluster.html
  - https://huaweicloud.com/s/JWFp5oCO5LmI6K-G5Yir6JeP5paH5a2X5L2TJQ/t_30_p_6/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
