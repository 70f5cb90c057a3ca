name: CCE.ConfigMap
kind: element
service: CCE

summary:
  en: Creates a ConfigMap of plain settings for workloads in a CCE cluster.
  zh: 在 CCE 集群中创建 ConfigMap，保存工作负载的普通配置。
description:
  en: It cannot be mounted dynamically.
  zh: 不支持动态挂载。

fields:
  - name: name
    type: string
    required: false
    default: ''
    description:
      en: The ConfigMap's name.
      zh: ConfigMap 的名称。
    constraints: { maxLength: 63 }
    advisory:
      pattern: ^[a-z][a-z0-9-]*$

  - name: k8sManifest
    type: map(any)
    required: false
    description:
      en: The ConfigMap as a native Kubernetes object, for use in place of the other properties.
      zh: ConfigMap 的 Kubernetes 原生对象定义，可代替其他属性使用。
    rule:
      en: When you update the stack, it is best not to change `metadata.name` or `metadata.labels`.
      zh: 更新堆栈时，建议不要修改 `metadata.name` 和 `metadata.labels`。

  - name: clusterId
    type: string
    typeName: HuaweiCloud.CCE.Cluster.Id
    references: CCE.Cluster
    required: false
    description:
      en: The ID of the CCE cluster to use. It may exist already, or come from this blueprint.
      zh: 所用 CCE 集群的 ID，可以是已有集群，也可以由本模板创建。
    constraints: { maxLength: 64, format: uuid }

  - name: namespace
    type: string
    required: false
    description:
      en: The namespace that the ConfigMap goes in.
      zh: ConfigMap 所在的命名空间。
    advisory:
      pattern: ^[a-z][a-z0-9-]*$
    rule:
      en: The cluster must already have this namespace.
      zh: 须为集群中已有的命名空间。

  - name: data
    type: map(any)
    required: false
    description:
      en: The settings, as keys and values.
      zh: 配置内容，以键值对表示。
    rule:
      en: Keep passwords and keys in a `CCE.Secret`, not here.
      zh: 密码、密钥等敏感信息请放在 `CCE.Secret` 中。

outputs:
  - name: refName
    type: string
    description:
      en: The ConfigMap's name.
      zh: ConfigMap 的名称。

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
      en: Settings for a web application
      zh: Web 应用的配置
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        log-level:
          type: string
          default: info
          description: How much to log
        cluster-id:
          type: string
          default: 00000000-0000-0000-0000-000000000000
          description: Replace with the ID of your CCE cluster

      node_templates:
        settings:
          type: HuaweiCloud.CCE.ConfigMap
          properties:
            name: web-settings
            clusterId: { get_input: cluster-id }
            namespace: default
            data:
              LOG_LEVEL: { get_input: log-level }

      outputs:
        settings-name:
          value: { get_attribute: [settings, refName] }

sources:
  - https://support.huaweicloud.com/tr-aos/cce-configmap.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/cce-configmap.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cce-configmap.html
