name: CCE.Storage.OBS
kind: element
service: CCE

summary:
  en: Creates or imports OBS object storage as a volume for a CCE cluster.
  zh: 创建或导入对象存储，作为 CCE 集群的存储卷。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_cce_pvc }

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

  - name: clusterId
    type: string
    typeName: HuaweiCloud.CCE.Cluster.Id
    references: CCE.Cluster
    required: false
    description:
      en: The ID of the CCE cluster to use. It may exist already, or come from this blueprint.
      zh: 所用 CCE 集群的 ID，可以是已有集群，也可以由本模板创建。
    constraints: { maxLength: 64, format: uuid }
    rule:
      en: You can omit it and choose when you create the stack.
      zh: 可以不填，在创建堆栈时再选择。

  - name: namespace
    type: string
    required: false
    description:
      en: The namespace that the volume goes in.
      zh: 存储卷所在的命名空间。
    advisory:
      pattern: ^[a-z][a-z0-9-]*$
    rule:
      en: The cluster must already have this namespace.
      zh: 须为集群中已有的命名空间。

  - name: volumeId
    type: string
    required: false
    description:
      en: The ID of existing storage to import, in place of creating some.
      zh: 要导入的已有存储的 ID；设置后不再新建存储。
    constraints: { maxLength: 64, format: uuid }

  - name: deleteVolume
    type: boolean
    default: false
    description:
      en: Whether deleting the claim also deletes imported storage.
      zh: 删除存储卷声明时，是否一并删除导入的存储。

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

  - name: clusterId
    type: string
    description:
      en: The ID of the cluster that the volume is in.
      zh: 存储卷所在集群的 ID。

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
      en: A new volume for uploads
      zh: 新建用于上传文件的存储卷
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        cluster-id:
          type: string
          default: 00000000-0000-0000-0000-000000000000
          description: Replace with the ID of your CCE cluster

      node_templates:
        object-volume:
          type: HuaweiCloud.CCE.Storage.OBS
          properties:
            name: uploads
            clusterId: { get_input: cluster-id }
            namespace: default

      outputs:
        object-volume-name:
          value: { get_attribute: [object-volume, refName] }

sources:
  - https://support.huaweicloud.com/tr-aos/cce-storage-obs.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cce-storage-obs.html
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/cce-storage-obs.html
  - https://huaweicloud.com/s/JeaUr-aMgeinhumikeWklumTvueahOS6keWCqOWtmCU/t_30_p_16/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
