name: CCI.Storage.EVS
kind: element
service: CCI

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_cci_pvc }

fields:
  - name: accessMode
    type: string
    required: true
    default: ReadWriteMany
    constraints: { values: [ReadWriteOnce, ReadOnlyMany, ReadWriteMany] }

  - name: namespace
    type: string
    typeName: HuaweiCloud.CCI.Namespace.Name
    references: CCI.Namespace
    required: true
    constraints: { maxLength: 63 }
    advisory:
      pattern: ^[a-z][a-z0-9-]*$

  - name: diskType
    type: string
    typeName: HuaweiCloud.CCI.Volume.Type.Name
    required: true
    inferred: true
    constraints: { values: [SATA, SAS, SSD] }

  - name: size
    type: integer
    required: true
    default: 10
    constraints: { min: 1, max: 1024 }

  - name: name
    type: string
    required: false
    constraints:
      maxLength: 24
      pattern: (^$)|(^[a-z]([-a-z0-9]*[a-z0-9])?$)
    advisory: { minLength: 1 }

  - name: k8sManifest
    type: map(any)
    required: false

  - name: storageClass
    type: string
    required: false
    default: sata
    deprecated: {}

outputs:
  - name: refID
    type: string

  - name: refName
    type: string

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

sources:
  - https://support.huaweicloud.com/tr-aos/cci-storage-evs.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/cci-storage-evs.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cci-storage-evs.html
