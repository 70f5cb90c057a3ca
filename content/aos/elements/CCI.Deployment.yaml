name: CCI.Deployment
kind: element
service: CCI

summary:
  en: Creates a Deployment, a stateless workload, on Cloud Container Instance.
  zh: 在云容器实例中创建无状态工作负载（Deployment）。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_cciv2_deployment }

coverage:
  relationships: partial
  note:
    en: Only some of the relationships in Huawei's documentation were seen, so there may be more.
    zh: 华为文档中的关联关系只见到一部分，实际可能更多。

fields:
  - name: k8sManifest
    type: map(any)
    required: true
    description:
      en: The Deployment as a native Kubernetes object.
      zh: Deployment 的 Kubernetes 原生对象定义。
    rule:
      en: 'If `spec.replicas` comes from an input, give that input `type: integer`. Public images are recommended. When you update the stack, it is best not to change `metadata.name` or `metadata.labels`.'
      zh: '若 `spec.replicas` 取自输入参数，该参数须声明 `type: integer`。建议使用公开镜像。更新堆栈时，建议不要修改 `metadata.name` 和 `metadata.labels`。'

  - name: namespace
    type: string
    typeName: HuaweiCloud.CCI.Namespace.Name
    references: CCI.Namespace
    required: true
    description:
      en: The name of the `CCI.Namespace` that the Deployment goes in.
      zh: Deployment 所在命名空间（`CCI.Namespace`）的名称。
    constraints: { maxLength: 63 }
    advisory:
      pattern: ^[a-z][a-z0-9-]*$

outputs:
  - name: refID
    type: string
    description:
      en: The Deployment's ID.
      zh: Deployment 的 ID。

  - name: refName
    type: string
    description:
      en: The Deployment's name.
      zh: Deployment 的名称。

relationships:
  - { kind: DependsOn, target: CCI.ConfigMap }
  - { kind: DependsOn, target: CCI.Deployment }
  - { kind: DependsOn, target: CCI.Job }
  - { kind: DependsOn, target: CCI.Secret }
  - { kind: DependsOn, target: CCI.Service }
  - { kind: DependsOn, target: CCI.StatefulSet }
  - { kind: DependsOn, target: CCI.Storage.EVS }
  - { kind: DependsOn, target: CCI.Storage.SFS }
  - { kind: DependsOn, target: DCS.Redis }
  - { kind: DependsOn, target: RDS.MySQL }

sources:
  - https://support.huaweicloud.com/tr-aos/cci-deployment.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cci-deployment.html
  - https://support.huaweicloud.com/eu/tr-aos/cci-deployment.html
