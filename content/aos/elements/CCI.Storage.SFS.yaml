name: CCI.Storage.SFS
kind: element
service: CCI

summary:
  en: Creates an SFS file system as a volume for Cloud Container Instance workloads.
  zh: 创建文件存储卷，供云容器实例的工作负载使用。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_cci_pvc }

coverage:
  relationships: partial
  note:
    en: Only some of the relationships in Huawei's documentation were seen, so there may be more.
    zh: 华为文档中的关联关系只见到一部分，实际可能更多。

fields:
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

  - name: status
    type: string
    description:
      en: The volume's current status.
      zh: 存储卷的当前状态。

relationships:
  - { kind: DependsOn, target: CCI.Job }
  - { kind: DependsOn, target: CCI.Secret }
  - { kind: DependsOn, target: CCI.StatefulSet }
  - { kind: DependsOn, target: CCI.Storage.EVS }
  - { kind: DependsOn, target: DCS.Redis }
  - { kind: DependsOn, target: RDS.MySQL }

samples:
  - title:
      en: A new volume that pods share
      zh: 新建供多个 Pod 共享的存储卷
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        namespace:
          type: string
          default: shop
          description: Name of an existing CCI namespace

      node_templates:
        file-volume:
          type: HuaweiCloud.CCI.Storage.SFS
          properties:
            name: shared-files
            namespace: { get_input: namespace }

      outputs:
        file-volume-name:
          value: { get_attribute: [file-volume, refName] }

sources:
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/cci-storage-sfs.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cci-storage-sfs.html
  - https://support.huaweicloud.com/eu/tr-aos/cci-storage-sfs.html
