name: MRS.Cluster
kind: element
service: MRS

summary:
  en: Creates a big-data cluster on MapReduce Service.
  zh: 在 MapReduce 服务中创建大数据集群。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_mapreduce_cluster }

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

  - name: clusterVersion
    type: string
    required: true
    description:
      en: The version of MRS.
      zh: MRS 的版本。
    rule:
      en: Each region has its own versions.
      zh: 各区域提供的版本不同。

  - name: coreNodeSize
    type: string
    required: true
    description:
      en: The specification of each Core node.
      zh: Core 节点的规格。

  - name: subnetId
    type: string
    typeName: HuaweiCloud.VPC.Subnet.Id
    references: VPC.Subnet
    required: true
    description:
      en: The ID of the subnet that the cluster is connected to.
      zh: 集群所在子网的 ID。

  - name: volumeSize
    type: integer
    required: true
    default: 100
    description:
      en: The size of each Core node's data disk, in GB.
      zh: Core 节点数据盘的容量，单位为 GB。
    constraints: { min: 100, max: 32000 }

  - name: nodePublicCertName
    type: string
    typeName: HuaweiCloud.ECS.KeyPair.Name
    references: ECS.KeyPair
    required: false
    description:
      en: The name of the key pair for signing in over SSH.
      zh: SSH 登录所用密钥对的名称。

  - name: clusterMasterSecret
    type: string
    typeName: password
    required: false
    sensitive: true
    description:
      en: The password of `root` on the nodes.
      zh: 节点的 `root` 密码。
    constraints: { minLength: 8, maxLength: 26 }
    rule:
      en: 'Use at least three of these: capitals, small letters, digits, and the symbols `!@$%^-_=+[{}]:\,./?`. It cannot hold a space, or be the user name or its reverse.'
      zh: '至少包含大写字母、小写字母、数字和特殊字符 `!@$%^-_=+[{}]:\,./?` 中的三类；不能含空格，不能是用户名或其倒序。'

  - name: securityGroupsId
    type: string
    required: false
    description:
      en: The ID of the security group that filters the cluster's traffic.
      zh: 集群所用安全组的 ID。
    rule:
      en: Use one of your own tenant's groups, or leave it empty and MRS creates one.
      zh: 须为本租户的安全组；留空则由 MRS 自动创建。

  - name: taskNodeGroups
    type: list(object)
    structure: MRS.TaskNodeGroups
    required: false
    description:
      en: The cluster's Task nodes, in groups.
      zh: 集群的 Task 节点组。

  - name: logCollection
    type: string
    required: false
    default: 'Yes'
    description:
      en: Whether logs are collected into OBS if installation fails. Quote the value, since YAML may read `Yes` as a boolean.
      zh: 安装失败时是否把日志收集到 OBS。取值请加引号，否则 YAML 可能把 `Yes` 解析为布尔值。
    constraints: { values: ['Yes', 'No'] }

  - name: clusterType
    type: string
    required: false
    default: AnalysisCluster
    description:
      en: Whether the cluster is for analysis or for streaming.
      zh: 分析集群还是流式集群。

  - name: masterDataVolumeCount
    type: integer
    required: false
    default: 1
    description:
      en: The number of data disks that each Master node has.
      zh: 每个 Master 节点的数据盘数量。
    constraints: { values: [1] }

  - name: coreDataVolumeType
    type: string
    required: false
    description:
      en: The type of data disk that Core nodes have.
      zh: Core 节点数据盘的类型。
    constraints: { values: [SATA, SAS, SSD] }

  - name: coreNodeNum
    description:
      en: By its name, the number of Core nodes. Nothing else is known of it.
      zh: 从名称看是 Core 节点的数量，其余信息未知。

samples:
  - title:
      en: An analysis cluster with three Core nodes
      zh: 包含三个 Core 节点的分析集群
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
        mrs-version:
          type: string
          default: MRS 2.0.0
          description: A version that your region offers
        core-node-flavor:
          type: string
          default: c6.4xlarge.4.linux.bigdata
          description: A flavor that your region offers
        key-pair:
          type: string
          default: demo-key
          description: Name of an existing key pair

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

        analytics:
          type: HuaweiCloud.MRS.Cluster
          properties:
            clusterVersion: { get_input: mrs-version }
            clusterType: AnalysisCluster
            coreNodeSize: { get_input: core-node-flavor }
            coreNodeNum: 3
            coreDataVolumeType: SAS
            volumeSize: 200
            nodePublicCertName: { get_input: key-pair }
            logCollection: 'Yes'
            vpcId: { get_reference: vpc }
            subnetId: { get_reference: subnet }
          requirements:
            - vpcId: { node: vpc }
            - subnetId: { node: subnet }

sources:
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/mrs-cluster.html
  - https://support.huaweicloud.com/tr-aos/mrs-cluster.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/mrs-cluster.html
