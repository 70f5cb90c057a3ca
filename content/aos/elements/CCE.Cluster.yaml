name: CCE.Cluster
kind: element
service: CCE

summary:
  en: Creates a Kubernetes cluster on Cloud Container Engine.
  zh: 在云容器引擎中创建 Kubernetes 集群。
description:
  en: This makes the control plane. Add workers with `CCE.NodePool`.
  zh: 该元素创建控制面；工作节点请用 `CCE.NodePool` 添加。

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
    description:
      en: The ID of the VPC that the cluster belongs to.
      zh: 集群所属 VPC 的 ID。
    rule:
      en: If this blueprint creates it, also list that element under `requirements`.
      zh: 若由本模板创建，还须在 `requirements` 中声明对该元素的依赖。

  - name: name
    type: string
    required: false
    description:
      en: The cluster's name.
      zh: 集群的名称。
    constraints:
      maxLength: 128
      pattern: (^$)|(^[a-z]([-a-z0-9]*[a-z0-9])?$)
    advisory: { minLength: 4 }

  - name: multiAZ
    type: boolean
    required: false
    default: false
    description:
      en: Whether the cluster spans more than one availability zone.
      zh: 集群是否跨多个可用区部署。
    rule:
      en: Only high-availability flavors, for example `cce.s2` ones, allow `true`.
      zh: 只有高可用规格（如 `cce.s2` 系列）才能设为 `true`。

  - name: networkMode
    type: string
    required: false
    default: overlay_l2
    description:
      en: The network model for containers.
      zh: 容器网络模型。
    constraints: { values: [overlay_l2, underlay_ipvlan, vpc-router] }
    rule:
      en: '`vpc-router` needs a VPC with a single subnet.'
      zh: 使用 `vpc-router` 时，VPC 中只能有一个子网。

  - name: description
    type: string
    required: false
    description:
      en: Your own description of the cluster.
      zh: 集群的描述信息。

  - name: kubeProxyMode
    type: string
    required: false
    default: iptables
    description:
      en: The mode in which kube-proxy forwards traffic to Services.
      zh: kube-proxy 转发 Service 流量的模式。
    constraints: { values: [iptables, ipvs] }
    rule:
      en: Huawei suggests `iptables` for version 1.7, and `ipvs` for 1.9 and later.
      zh: 华为建议 1.7 版本使用 `iptables`，1.9 及以上版本使用 `ipvs`。

  - name: highwaySubnetId
    type: string
    typeName: HuaweiCloud.VPC.Subnet.Id
    references: VPC.Subnet
    required: false
    description:
      en: The ID of the subnet that carries the high-speed network.
      zh: 高速网络所用子网的 ID。
    rule:
      en: If this blueprint creates it, also list that element under `requirements`.
      zh: 若由本模板创建，还须在 `requirements` 中声明对该元素的依赖。

  - name: containerNetworkCIDR
    type: string
    required: false
    default: ''
    description:
      en: The CIDR block from which containers get addresses.
      zh: 容器网段。
    rule:
      en: 'Choose a `/16` block: `10.0.0.0` to `10.255.0.0`, `172.16.0.0` to `172.31.0.0`, or `192.168.0.0`.'
      zh: 可选的 `/16` 网段：`10.0.0.0` 至 `10.255.0.0`、`172.16.0.0` 至 `172.31.0.0`，以及 `192.168.0.0`。

  - name: version
    type: string
    description:
      en: The version of Kubernetes to run.
      zh: 集群的 Kubernetes 版本。
    rule:
      en: Abu Dhabi has `v1.11`, `v1.13` and `v1.15`. What other regions have is unknown.
      zh: 阿布扎比区域提供 `v1.11`、`v1.13` 和 `v1.15`，其他区域的可选版本未知。

  - name: namespaces
    description:
      en: Only the name of this property is known.
      zh: 目前只知道该属性的名称。

  - name: flavor
    description:
      en: The cluster's specification.
      zh: 集群规格。
    rule:
      en: Its own row was not seen. The text on `multiAZ` says that `cce.s2` flavors can span zones.
      zh: 未见到该属性本身的说明；`multiAZ` 的说明提到 `cce.s2` 系列可跨可用区。

  - name: availabilityZone
    type: string
    typeName: HuaweiCloud.ECS.AvailabilityZone.Name
    required: false
    description:
      en: The availability zone in which to create the cluster.
      zh: 集群所在的可用区。
    rule:
      en: Set it when billing is yearly or monthly. Each region has its own zone names.
      zh: 包年/包月计费时必须设置。各区域的可用区名称不同。

samples:
  - title:
      en: A cluster in a new VPC
      zh: 在新建的 VPC 中创建集群
    description:
      en: Not all of this element's properties are known, so the service may ask for more than this sets.
      zh: 该元素的属性并未全部收录，实际部署时可能还需设置其他属性。
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        vpc-cidr:
          type: string
          default: 192.168.0.0/16
          description: Address range of the VPC
        cluster-flavor:
          type: string
          default: cce.s1.small
          description: A flavor that your region offers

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

        cluster:
          type: HuaweiCloud.CCE.Cluster
          properties:
            name: demo-cluster
            flavor: { get_input: cluster-flavor }
            vpcId: { get_reference: vpc }
            networkMode: overlay_l2
            containerNetworkCIDR: 172.16.0.0/16
            kubeProxyMode: ipvs
          requirements:
            - vpcId: { node: vpc }
            - dependency: { node: subnet }

      outputs:
        cluster-id:
          value: { get_attribute: [cluster, refID] }

sources:
  - https://support.huaweicloud.com/tr-aos/cce-cluster.html
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/cce-cluster.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cce-cluster.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/cce-cluster.html
  - https://huaweicloud.com/s/JWFp5oCO5LmI6K-G5Yir6JeP5paH5a2X5L2TJQ/t_30_p_6/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
