name: CCE.Storage.OBS
kind: element
service: CCE

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_cce_pvc }

fields:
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

  - name: clusterId
    type: string
    typeName: HuaweiCloud.CCE.Cluster.Id
    references: CCE.Cluster
    required: false
    constraints: { maxLength: 64, format: uuid }

  - name: namespace
    type: string
    required: false
    advisory:
      pattern: ^[a-z][a-z0-9-]*$

  - name: volumeId
    type: string
    required: false
    constraints: { maxLength: 64, format: uuid }

  - name: deleteVolume
    type: boolean
    default: false

outputs:
  - name: refID
    type: string

  - name: refName
    type: string

  - name: clusterId
    type: string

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

sources:
  - https://support.huaweicloud.com/tr-aos/cce-storage-obs.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cce-storage-obs.html
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/cce-storage-obs.html
  - https://huaweicloud.com/s/JeaUr-aMgeinhumikeWklumTvueahOS6keWCqOWtmCU/t_30_p_16/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
