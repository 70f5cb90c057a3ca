name: CCE.Secret
kind: element
service: CCE

summary:
  en: Creates a Secret for passwords, tokens and keys in a CCE cluster.
  zh: 在 CCE 集群中创建 Secret，保存密码、令牌和密钥。
description:
  en: It cannot be mounted dynamically.
  zh: 不支持动态挂载。

fields:
  - name: name
    type: string
    required: false
    default: ''
    description:
      en: The Secret's name.
      zh: Secret 的名称。
    constraints:
      maxLength: 63
      pattern: ^[a-zA-Z][0-9a-zA-Z-_]*$
    rule:
      en: No two in one tenant may share a name.
      zh: 同一租户内不能重名。

  - name: k8sManifest
    type: map(any)
    required: false
    description:
      en: The Secret as a native Kubernetes object, for use in place of the other properties.
      zh: Secret 的 Kubernetes 原生对象定义，可代替其他属性使用。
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
      en: The namespace that the Secret goes in.
      zh: Secret 所在的命名空间。
    advisory:
      pattern: ^[a-z][a-z0-9-]*$
    rule:
      en: The cluster must already have this namespace.
      zh: 须为集群中已有的命名空间。

  - name: data
    type: map(any)
    required: false
    description:
      en: The secret keys and values. They are encrypted in storage.
      zh: 敏感数据的键值对，加密存储。

  - name: type
    type: string
    required: false
    default: Opaque
    description:
      en: The Secret's type in Kubernetes. You can use a type of your own.
      zh: Secret 的 Kubernetes 类型，也可以自定义。

outputs:
  - name: refID
    type: string
    description:
      en: The Secret's ID.
      zh: Secret 的 ID。

  - name: refName
    type: string
    description:
      en: The Secret's name.
      zh: Secret 的名称。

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
      en: A password from an input
      zh: 保存来自输入参数的密码
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        app-password:
          type: password
          description: Password that the application uses
        cluster-id:
          type: string
          default: 00000000-0000-0000-0000-000000000000
          description: Replace with the ID of your CCE cluster

      node_templates:
        credentials:
          type: HuaweiCloud.CCE.Secret
          properties:
            name: web-credentials
            clusterId: { get_input: cluster-id }
            namespace: default
            k8sManifest:
              apiVersion: v1
              kind: Secret
              metadata:
                name: web-credentials
              stringData:
                password: { get_input: app-password }

      outputs:
        credentials-name:
          value: { get_attribute: [credentials, refName] }

sources:
  - https://support.huaweicloud.com/tr-aos/cce-secret.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/cce-secret.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cce-secret.html
