name: CCE.Storage.SFS
kind: element
service: CCE

summary:
  en: Creates or imports an SFS file system as a volume for a CCE cluster.
  zh: 创建或导入文件存储，作为 CCE 集群的存储卷。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_cce_pvc }

coverage:
  relationships: partial
  note:
    en: Only some of the relationships in Huawei's documentation were seen, so there may be more.
    zh: 华为文档中的关联关系只见到一部分，实际可能更多。

fields:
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

  - name: size
    type: integer
    required: false
    default: 10
    description:
      en: The volume's size, in GB. Huawei's prose also gives 80 as the default, so set it yourself.
      zh: 存储卷的容量，单位为 GB。华为文档的正文又称默认值为 80，建议显式设置。
    constraints: { min: 1, max: 511800 }

  - name: k8sManifest
    type: map(any)
    required: false
    description:
      en: The volume as a native Kubernetes object, for use in place of the other properties.
      zh: 存储卷的 Kubernetes 原生对象定义，可代替其他属性使用。
    rule:
      en: Kubernetes must accept the object.
      zh: 须符合 Kubernetes 规范。

  - name: clusterId
    type: string
    typeName: HuaweiCloud.CCE.Cluster.Id
    references: CCE.Cluster
    required: false
    description:
      en: The ID of the CCE cluster to use. It may exist already, or come from this blueprint.
      zh: 所用 CCE 集群的 ID，可以是已有集群，也可以由本模板创建。
    constraints: { maxLength: 64, format: uuid }

  - name: volumeId
    type: string
    required: false
    description:
      en: The ID of existing storage to import, in place of creating some.
      zh: 要导入的已有存储的 ID；设置后不再新建存储。
    constraints: { maxLength: 64, format: uuid }

  - name: deleteVolume
    type: boolean
    required: false
    default: false
    description:
      en: Whether deleting the claim also deletes imported storage.
      zh: 删除存储卷声明时，是否一并删除导入的存储。

  - name: namespace
    type: string
    required: false
    description:
      en: The namespace that the volume goes in.
      zh: 存储卷所在的命名空间。
    advisory:
      pattern: ^[a-z][a-z0-9-]*$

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

  - name: clusterId
    type: string
    description:
      en: The ID of the cluster that the volume is in.
      zh: 存储卷所在集群的 ID。

relationships:
  - { kind: ContainedIn, target: CCE.Cluster }
  - { kind: DependsOn, target: CCE.NodePool }
  - { kind: DependsOn, target: CCE.Pod }
  - { kind: DependsOn, target: CCE.Storage.OBS }
  - { kind: DependsOn, target: CCE.Storage.SFS }
  - { kind: DependsOn, target: DCS.Redis }
  - { kind: DependsOn, target: OBS.Bucket }
  - { kind: DependsOn, target: RDS.MySQL }

samples:
  - title:
      en: A new volume that pods share
      zh: 新建供多个 Pod 共享的存储卷
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        disk-size:
          type: integer
          default: 100
          description: In GB
        cluster-id:
          type: string
          default: 00000000-0000-0000-0000-000000000000
          description: Replace with the ID of your CCE cluster

      node_templates:
        file-volume:
          type: HuaweiCloud.CCE.Storage.SFS
          properties:
            name: shared-files
            clusterId: { get_input: cluster-id }
            namespace: default
            size: { get_input: disk-size }

      outputs:
        file-volume-name:
          value: { get_attribute: [file-volume, refName] }

sources:
  - https://support.huaweicloud.com/tr-aos/cce-storage-sfs.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cce-storage-sfs.html
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/cce-storage-sfs.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/cce-storage-sfs.html
