name: CCI.Service
kind: element
service: CCI

summary:
  en: Gives a set of Cloud Container Instance pods one address through a Service.
  zh: 创建 Service，为云容器实例中的一组 Pod 提供统一的访问入口。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_cciv2_service }

fields:
  - name: k8sManifest
    type: map(any)
    required: true
    description:
      en: The Service as a native Kubernetes object.
      zh: Service 的 Kubernetes 原生对象定义。
    rule:
      en: When you update the stack, it is best not to change `metadata.name` or `metadata.labels`.
      zh: 更新堆栈时，建议不要修改 `metadata.name` 和 `metadata.labels`。

  - name: namespace
    type: string
    typeName: HuaweiCloud.CCI.Namespace.Name
    references: CCI.Namespace
    required: true
    description:
      en: The name of the `CCI.Namespace` that the Service goes in.
      zh: Service 所在命名空间（`CCI.Namespace`）的名称。
    constraints: { maxLength: 63 }
    advisory:
      pattern: ^[a-z][a-z0-9-]*$

outputs:
  - name: refID
    type: string
    description:
      en: The Service's Kubernetes UID.
      zh: Service 的 Kubernetes UID。

  - name: refName
    type: string
    description:
      en: The Service's name.
      zh: Service 的名称。

relationships:
  - { kind: ContainedIn, target: CCI.Namespace }
  - { kind: ConnectsTo, target: ULB.LoadBalancer }
  - { kind: DependsOn, target: AOS.Batch }
  - { kind: DependsOn, target: CCI.ConfigMap }
  - { kind: DependsOn, target: CCI.Deployment }
  - { kind: DependsOn, target: CCI.Ingress }
  - { kind: DependsOn, target: CCI.Job }
  - { kind: DependsOn, target: CCI.Secret }
  - { kind: DependsOn, target: CCI.Service }
  - { kind: DependsOn, target: CCI.StatefulSet }
  - { kind: DependsOn, target: CCI.Storage.EVS }
  - { kind: DependsOn, target: CCI.Storage.SFS }
  - { kind: DependsOn, target: DCS.Redis }
  - { kind: DependsOn, target: OBS.Bucket }
  - { kind: DependsOn, target: RDS.MySQL }
  - { kind: DependsOn, target: RDS.PostgreSQL }

sources:
  - https://support.huaweicloud.com/tr-aos/cci-service.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/cci-service.html
  - https://support.huaweicloud.com/eu/tr-aos/cci-service.html
