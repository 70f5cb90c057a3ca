name: CCE.Addon.AutoScaler
kind: element
service: CCE

summary:
  en: Adds the autoscaler to a CCE cluster, so that its number of nodes follows demand.
  zh: 为 CCE 集群安装 autoscaler 插件，按需增减节点。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_cce_addon }

fields:
  - name: clusterId
    type: string
    typeName: HuaweiCloud.CCE.Cluster.Id
    references: CCE.Cluster
    required: true
    description:
      en: The ID of the CCE cluster to use. It may exist already, or come from this blueprint.
      zh: 所用 CCE 集群的 ID，可以是已有集群，也可以由本模板创建。
    constraints: { maxLength: 64, format: uuid }

  - name: scaleDownEnabled
    type: boolean
    required: true
    default: false
    description:
      en: Whether nodes may be removed as well as added.
      zh: 是否允许自动缩容。

  - name: nodes
    type: list(object)
    structure: CCE.Addon.AutoScaler.Node
    required: true
    description:
      en: The kinds of node that can be added.
      zh: 扩容时可添加的节点配置。
    rule:
      en: A kind of node can have `taints`, each with a `key`, a `value` and an `effect` of `NoSchedule`, `PreferNoSchedule` or `NoExecute`.
      zh: 每项可带 `taints` 列表，每个污点包含 `key`、`value` 和 `effect`；`effect` 取 `NoSchedule`、`PreferNoSchedule` 或 `NoExecute`。

  - name: scaleDownUtilizationThreshold
    type: number
    required: false
    default: 0.4
    description:
      en: The share of a node's resources in use that serves as the threshold for removing it.
      zh: 触发缩容的节点资源使用率阈值，以小数表示。
    constraints: { min: 0, max: 1 }

  - name: publicKey
    type: string
    typeName: HuaweiCloud.ECS.KeyPair.PublicKey
    required: false
    description:
      en: The key pair's public key.
      zh: 密钥对的公钥。
    rule:
      en: Set it when billing is yearly or monthly.
      zh: 包年/包月计费时必须设置。

  - name: nodePasswd
    type: string
    typeName: password
    required: false
    sensitive: true
    description:
      en: The password of `root` on new nodes.
      zh: 新增节点的 `root` 密码。

  - name: sshKeyName
    type: string
    typeName: HuaweiCloud.ECS.KeyPair.Name
    references: ECS.KeyPair
    required: false
    description:
      en: The name of the key pair for signing in to new nodes.
      zh: 登录新增节点所用密钥对的名称。

  - name: scaleDownUnneededTime
    type: integer
    required: false
    default: 10
    description:
      en: How long a node must be idle before removal, in minutes.
      zh: 节点空闲多久后被移除，单位为分钟。
    constraints: { min: 1, max: 1000 }

outputs:
  - name: refID
    type: string
    description:
      en: The add-on's Kubernetes UID.
      zh: 插件的 Kubernetes UID。

  - name: refName
    type: string
    description:
      en: The add-on's name.
      zh: 插件的名称。

  - name: clusterId
    type: string
    description:
      en: The ID of the cluster that the add-on is in.
      zh: 插件所在集群的 ID。

relationships:
  - { kind: ContainedIn, target: CCE.Cluster }
  - { kind: DependsOn, target: CCE.NodePool }

samples:
  - title:
      en: Add and remove nodes automatically
      zh: 自动增减节点
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        key-pair:
          type: string
          default: demo-key
          description: Name of an existing key pair
        node-flavor:
          type: string
          default: s6.large.2
          description: A flavor that your region offers
        zone:
          type: HuaweiCloud.ECS.AvailabilityZone.Name
          default: cn-north-4a
          description: An availability zone of your region
        cluster-id:
          type: string
          default: 00000000-0000-0000-0000-000000000000
          description: Replace with the ID of your CCE cluster

      node_templates:
        autoscaler:
          type: HuaweiCloud.CCE.Addon.AutoScaler
          properties:
            clusterId: { get_input: cluster-id }
            scaleDownEnabled: true
            scaleDownUtilizationThreshold: 0.4
            scaleDownUnneededTime: 15
            sshKeyName: { get_input: key-pair }
            nodes:
              - flavor: { get_input: node-flavor }
                az: { get_input: zone }
                os: EulerOS 2.2

      outputs:
        autoscaler-id:
          value: { get_attribute: [autoscaler, refID] }

sources:
  - https://support.huaweicloud.com/tr-aos/cce-addon-autoscaler.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/cce-addon-autoscaler.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cce-addon-autoscaler.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/cce-addon-autoscaler.html
