name: CCI.Storage.EVS
kind: element
service: CCI

summary:
  en: Creates an EVS disk as a volume for Cloud Container Instance workloads.
  zh: 创建云硬盘存储卷，供云容器实例的工作负载使用。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_cci_pvc }

fields:
  - name: accessMode
    type: string
    required: true
    default: ReadWriteMany
    description:
      en: How the volume may be mounted, in Kubernetes terms.
      zh: 存储卷的 Kubernetes 访问模式。
    constraints: { values: [ReadWriteOnce, ReadOnlyMany, ReadWriteMany] }

  - name: namespace
    type: string
    typeName: HuaweiCloud.CCI.Namespace.Name
    references: CCI.Namespace
    required: true
    description:
      en: The name of the `CCI.Namespace` that the volume goes in.
      zh: 存储卷所在命名空间（`CCI.Namespace`）的名称。
    constraints: { maxLength: 63 }
    advisory:
      pattern: ^[a-z][a-z0-9-]*$

  - name: diskType
    type: string
    typeName: HuaweiCloud.CCI.Volume.Type.Name
    required: true
    inferred: true
    description:
      en: The type of disk, which sets its performance. Huawei marks it as required, but its sample seems to do without it.
      zh: 磁盘类型，决定磁盘性能。华为文档标为必填，但其样例似乎没有设置。
    constraints: { values: [SATA, SAS, SSD] }

  - name: size
    type: integer
    required: true
    default: 10
    description:
      en: The volume's size, in GB.
      zh: 存储卷的容量，单位为 GB。
    constraints: { min: 1, max: 1024 }

  - name: name
    type: string
    required: false
    description:
      en: The name of the PersistentVolumeClaim, which containers use to mount it.
      zh: 存储卷声明（PVC）的名称，容器挂载时使用。
    constraints:
      maxLength: 24
      pattern: (^$)|(^[a-z]([-a-z0-9]*[a-z0-9])?$)
    advisory: { minLength: 1 }
    rule:
      en: No two in one namespace may share a name.
      zh: 同一命名空间内不能重名。

  - name: k8sManifest
    type: map(any)
    required: false
    description:
      en: The volume as a native Kubernetes object, for use in place of the other properties.
      zh: 存储卷的 Kubernetes 原生对象定义，可代替其他属性使用。
    rule:
      en: Kubernetes must accept the object.
      zh: 须符合 Kubernetes 规范。

  - name: storageClass
    type: string
    required: false
    default: sata
    deprecated: {}
    description:
      en: An older property for the type of disk.
      zh: 用于指定磁盘类型的旧属性。
    rule:
      en: Huawei lists `SATA`, `SAS` and `SSD`, yet the default and its sample use `sata`.
      zh: 华为文档列出 `SATA`、`SAS` 和 `SSD`，默认值和样例却使用小写的 `sata`。

outputs:
  - name: refID
    type: string
    description:
      en: The volume's Kubernetes UID.
      zh: 存储卷的 Kubernetes UID。

  - name: refName
    type: string
    description:
      en: The volume's name.
      zh: 存储卷的名称。

relationships:
  - { kind: ContainedIn, target: CCI.Namespace }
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

samples:
  - title:
      en: A new SSD volume
      zh: 新建 SSD 存储卷
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        disk-size:
          type: integer
          default: 100
          description: In GB
        namespace:
          type: string
          default: shop
          description: Name of an existing CCI namespace

      node_templates:
        block-volume:
          type: HuaweiCloud.CCI.Storage.EVS
          properties:
            name: app-data
            namespace: { get_input: namespace }
            accessMode: ReadWriteOnce
            diskType: SSD
            size: { get_input: disk-size }

      outputs:
        block-volume-name:
          value: { get_attribute: [block-volume, refName] }

sources:
  - https://support.huaweicloud.com/tr-aos/cci-storage-evs.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/cci-storage-evs.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cci-storage-evs.html
