name: CCE.HelmRelease
kind: element
service: CCE

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_cce_release }

fields:
  - name: name
    type: string
    required: true
    advisory:
      pattern: ^[a-z][a-z0-9-]*$

  - name: chart
    type: object
    structure: CCE.HelmChart
    required: true
    default: { version: '', name: '' }

  - name: values
    type: map(any)
    required: true
    default: {}

  - name: clusterId
    type: string
    typeName: HuaweiCloud.CCE.Cluster.Id
    references: CCE.Cluster
    required: false
    constraints: { maxLength: 64, format: uuid }

  - name: namespace
    type: string
    required: false
    default: default
    advisory:
      pattern: ^[a-z][a-z0-9-]*$

outputs:
  - name: refName
    type: string

  - name: clusterId
    type: string

relationships:
  - { kind: ContainedIn, target: CCE.Cluster }
  - { kind: ConnectsTo, target: AOS.Batch }
  - { kind: ConnectsTo, target: CCE.ConfigMap }
  - { kind: ConnectsTo, target: CCE.DaemonSet }
  - { kind: ConnectsTo, target: CCE.Deployment }
  - { kind: ConnectsTo, target: CCE.HelmRelease }
  - { kind: ConnectsTo, target: CCE.Ingress }
  - { kind: ConnectsTo, target: CCE.Job }
  - { kind: ConnectsTo, target: CCE.Pod }
  - { kind: ConnectsTo, target: CCE.Secret }
  - { kind: ConnectsTo, target: CCE.Service }
  - { kind: ConnectsTo, target: CCE.StatefulSet }
  - { kind: ConnectsTo, target: CCE.Storage.EVS }
  - { kind: ConnectsTo, target: CCE.Storage.OBS }
  - { kind: ConnectsTo, target: CCE.Storage.SFS }

sources:
  - https://support.huaweicloud.com/tr-aos/cce-helmrelease.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cce-helmrelease.html
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/cce-helmrelease.html
