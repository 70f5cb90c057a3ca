name: CCE.DaemonSet
kind: element
service: CCE

summary:
  en: Creates a DaemonSet, which keeps a pod on each node of a CCE cluster.
  zh: 创建 DaemonSet，在 CCE 集群的每个节点上运行一个 Pod。

fields:
  - name: k8sManifest
    type: map(any)
    required: true
    description:
      en: The DaemonSet as a native Kubernetes object.
      zh: DaemonSet 的 Kubernetes 原生对象定义。
    rule:
      en: It cannot be empty. Public images are recommended. When you update the stack, it is best not to change `metadata.name` or `metadata.labels`.
      zh: 不能为空。建议使用公开镜像。更新堆栈时，建议不要修改 `metadata.name` 和 `metadata.labels`。

  - name: namespace
    type: string
    required: false
    description:
      en: The namespace that the DaemonSet goes in.
      zh: DaemonSet 所在的命名空间。
    advisory:
      pattern: ^[a-z][a-z0-9-]*$
    rule:
      en: The cluster must already have this namespace.
      zh: 须为集群中已有的命名空间。

  - name: clusterId
    type: string
    typeName: HuaweiCloud.CCE.Cluster.Id
    references: CCE.Cluster
    required: false
    description:
      en: The ID of the CCE cluster to use. It may exist already, or come from this blueprint.
      zh: 所用 CCE 集群的 ID，可以是已有集群，也可以由本模板创建。
    constraints: { maxLength: 64, format: uuid }

outputs:
  - name: refName
    type: string
    description:
      en: The DaemonSet's name.
      zh: DaemonSet 的名称。

relationships:
  - { kind: ContainedIn, target: CCE.Cluster }
  - { kind: DependsOn, target: AOS.Batch }
  - { kind: DependsOn, target: CCE.ConfigMap }
  - { kind: DependsOn, target: CCE.DaemonSet }
  - { kind: DependsOn, target: CCE.Deployment }
  - { kind: DependsOn, target: CCE.Ingress }
  - { kind: DependsOn, target: CCE.Job }
  - { kind: DependsOn, target: CCE.NodePool }
  - { kind: DependsOn, target: CCE.Pod }
  - { kind: DependsOn, target: CCE.Secret }
  - { kind: DependsOn, target: CCE.Service }
  - { kind: DependsOn, target: CCE.StatefulSet }
  - { kind: DependsOn, target: CCE.Storage.EVS }
  - { kind: DependsOn, target: CCE.Storage.OBS }
  - { kind: DependsOn, target: CCE.Storage.SFS }
  - { kind: DependsOn, target: DCS.Redis }
  - { kind: DependsOn, target: OBS.Bucket }
  - { kind: DependsOn, target: RDS.MySQL }
  - { kind: DependsOn, target: RDS.PostgreSQL }

samples:
  - title:
      en: A log collector on every node
      zh: 在每个节点上运行日志采集器
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        cluster-id:
          type: string
          default: 00000000-0000-0000-0000-000000000000
          description: Replace with the ID of your CCE cluster

      node_templates:
        log-agent:
          type: HuaweiCloud.CCE.DaemonSet
          properties:
            clusterId: { get_input: cluster-id }
            namespace: default
            k8sManifest:
              apiVersion: apps/v1
              kind: DaemonSet
              metadata:
                name: log-agent
              spec:
                selector:
                  matchLabels: { app: log-agent }
                template:
                  metadata:
                    labels: { app: log-agent }
                  spec:
                    containers:
                      - name: log-agent
                        image: fluent/fluent-bit:latest

      outputs:
        log-agent-name:
          value: { get_attribute: [log-agent, refName] }

sources:
  - https://support.huaweicloud.com/tr-aos/cce-daemonset.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cce-daemonset.html
  - https://www.huaweicloud.com/guide/productsdesc-bms_f4735e5c9842cbd042e3af0399e52b6dsupport1
