name: CCE.Storage.SFS
kind: element
service: CCE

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
    constraints:
      maxLength: 24
      pattern: (^$)|(^[a-z]([-a-z0-9]*[a-z0-9])?$)
    advisory: { minLength: 1 }

  - name: size
    type: integer
    required: false
    default: 10
    constraints: { min: 1, max: 511800 }

  - name: k8sManifest
    type: map(any)
    required: false

  - name: clusterId
    type: string
    typeName: HuaweiCloud.CCE.Cluster.Id
    references: CCE.Cluster
    required: false
    constraints: { maxLength: 64, format: uuid }

  - name: volumeId
    type: string
    required: false
    constraints: { maxLength: 64, format: uuid }

  - name: deleteVolume
    type: boolean
    required: false
    default: false

  - name: namespace
    type: string
    required: false
    advisory:
      pattern: ^[a-z][a-z0-9-]*$

outputs:
  - name: refID
    type: string

  - name: refName
    type: string

  - name: status
    type: string

  - name: clusterId
    type: string

relationships:
  - { kind: ContainedIn, target: CCE.Cluster }
  - { kind: DependsOn, target: CCE.NodePool }
  - { kind: DependsOn, target: CCE.Pod }
  - { kind: DependsOn, target: CCE.Storage.OBS }
  - { kind: DependsOn, target: CCE.Storage.SFS }
  - { kind: DependsOn, target: DCS.Redis }
  - { kind: DependsOn, target: OBS.Bucket }
  - { kind: DependsOn, target: RDS.MySQL }

sources:
  - https://support.huaweicloud.com/tr-aos/cce-storage-sfs.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cce-storage-sfs.html
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/cce-storage-sfs.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/cce-storage-sfs.html
