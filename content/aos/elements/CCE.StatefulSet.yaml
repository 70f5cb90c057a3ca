name: CCE.StatefulSet
kind: element
service: CCE

fields:
  - name: k8sManifest
    type: map(any)
    required: true

  - name: namespace
    type: string
    required: false
    advisory:
      pattern: ^[a-z][a-z0-9-]*$

  - name: clusterId
    type: string
    typeName: HuaweiCloud.CCE.Cluster.Id
    references: CCE.Cluster
    required: false
    constraints: { maxLength: 64, format: uuid }

outputs:
  - name: refName
    type: string

  - name: refLabelsApp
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
  - https://support.huaweicloud.com/tr-aos/cce-statefulset.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/cce-statefulset.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cce-statefulset.html
