name: CCE.NodePool
kind: element
service: CCE

summary:
  en: Creates a pool of worker nodes for a CCE cluster.
  zh: 为 CCE 集群创建一组工作节点。
description:
  en: The properties marked as inferred come from the [structure of the same name](entry:structure/CCE.NodePool), which describes the same nodes.
  zh: 标为“推断”的属性参照了描述同类节点的[同名数据结构](entry:structure/CCE.NodePool)。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_cce_node_pool }

coverage:
  fields: partial
  outputs: none
  relationships: none
  note:
    en: Only some of the properties in Huawei's documentation were seen, so there may be more. Its lists of outputs and relationships were not seen.
    zh: 华为文档中的属性只见到一部分，实际可能更多。未见到输出和关联关系列表。

fields:
  - name: name
    type: string
    required: true
    description:
      en: The node's name.
      zh: 节点的名称。
    constraints: { minLength: 4, maxLength: 32 }
    advisory:
      pattern: ^[a-z][a-z0-9_]*$

  - name: dataVolumes
    type: list(object)
    structure: CCE.DataVolume
    required: true
    description:
      en: The data disk that every node gets.
      zh: 每个节点的数据盘。
    constraints: { maxItems: 1 }

  - name: availabilityZone
    type: string
    typeName: HuaweiCloud.ECS.AvailabilityZone.Name
    required: true
    description:
      en: The availability zone in which to create the node.
      zh: 节点所在的可用区。
    rule:
      en: Each region has its own zone names.
      zh: 各区域的可用区名称不同。

  - name: publicKey
    type: string
    typeName: HuaweiCloud.ECS.KeyPair.PublicKey
    required: false
    description:
      en: The public key of the pair in `sshKeyName`.
      zh: '`sshKeyName` 所指密钥对的公钥。'
    rule:
      en: Set it when billing is yearly or monthly.
      zh: 包年/包月计费时必须设置。

  - name: postInstall
    type: string
    description:
      en: A script to run on each node after Kubernetes has been installed.
      zh: 安装 Kubernetes 之后在每个节点上执行的脚本。

  - name: labels
    type: list(object)
    structure: CCE.Labels
    inferred: true
    description:
      en: Kubernetes labels to put on the nodes. Huawei types this as a list, but illustrates it with a plain map.
      zh: 节点的 Kubernetes 标签。华为文档将其类型标为列表，示例却是普通的键值映射。

  - name: clusterId
    type: string
    typeName: HuaweiCloud.CCE.Cluster.Id
    references: CCE.Cluster
    description:
      en: The ID of the CCE cluster to use. It may exist already, or come from this blueprint.
      zh: 所用 CCE 集群的 ID，可以是已有集群，也可以由本模板创建。
    constraints: { maxLength: 64, format: uuid }

  - name: preInstall
    type: string
    description:
      en: A script to run on each node ahead of installing Kubernetes.
      zh: 安装 Kubernetes 之前在每个节点上执行的脚本。
    rule:
      en: If the script is wrong, Kubernetes may fail to install.
      zh: 脚本有误可能导致 Kubernetes 安装失败。

  - name: publicIp
    type: object
    structure: CCE.PublicIP
    description:
      en: The nodes' elastic IP addresses.
      zh: 节点的弹性公网 IP。

  - name: sshKeyName
    references: ECS.KeyPair
    description:
      en: The name of the key pair for signing in over SSH.
      zh: SSH 登录所用密钥对的名称。
    rule:
      en: Its own row was not seen. The text on `publicKey` names it.
      zh: 未见到该属性本身的说明，仅在 `publicKey` 的说明中提及。

  - name: instances
    type: integer
    inferred: true
    description:
      en: The number of nodes in the pool.
      zh: 节点数量。

  - name: flavor
    inferred: true
    description:
      en: The nodes' specification.
      zh: 节点规格。

  - name: rootVolume
    type: object
    structure: ECS.RootVolume
    inferred: true
    description:
      en: The system disk that every node gets.
      zh: 每个节点的系统盘。

  - name: os
    type: string
    inferred: true
    description:
      en: The operating system that the nodes run.
      zh: 节点的操作系统。

  - name: nodePasswd
    type: string
    sensitive: true
    inferred: true
    description:
      en: The password of `root` on the nodes.
      zh: 节点的 `root` 密码。

samples:
  - title:
      en: Workers for an existing cluster
      zh: 为已有集群添加工作节点
    description:
      en: Not all of this element's properties are known, so the service may ask for more than this sets.
      zh: 该元素的属性并未全部收录，实际部署时可能还需设置其他属性。
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        node-count:
          type: integer
          default: 2
          description: Number of worker nodes
        node-flavor:
          type: string
          default: s6.large.2
          description: A flavor that your region offers
        zone:
          type: HuaweiCloud.ECS.AvailabilityZone.Name
          default: cn-north-4a
          description: An availability zone of your region
        key-pair:
          type: string
          default: demo-key
          description: Name of an existing key pair
        cluster-id:
          type: string
          default: 00000000-0000-0000-0000-000000000000
          description: Replace with the ID of your CCE cluster

      node_templates:
        workers:
          type: HuaweiCloud.CCE.NodePool
          properties:
            name: workers
            clusterId: { get_input: cluster-id }
            instances: { get_input: node-count }
            flavor: { get_input: node-flavor }
            availabilityZone: { get_input: zone }
            sshKeyName: { get_input: key-pair }
            rootVolume:
              volumeType: SAS
              size: 40
            dataVolumes:
              - volumeType: SAS
                size: 100

sources:
  - https://support.huaweicloud.com/tr-aos/cce-nodepool.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cce-nodepool.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/cce-nodepool.html
