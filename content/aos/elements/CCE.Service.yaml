name: CCE.Service
kind: element
service: CCE

coverage:
  relationships: partial
  note:
    en: Only some of the relationships in Huawei's documentation were seen, so there may be more.
    zh: 华为文档中的关联关系只见到一部分，实际可能更多。

fields:
  - name: k8sManifest
    type: map(any)
    required: true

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

outputs:
  - name: refName
    type: string

  - name: IP
    type: list(any)

  - name: Port
    type: list(any)

relationships:
  - { kind: ConnectsTo, target: ULB.LoadBalancer }
  - { kind: DependsOn, target: AOS.Batch }
  - { kind: DependsOn, target: CCE.ConfigMap }
  - { kind: DependsOn, target: CCE.Storage.EVS }
  - { kind: DependsOn, target: CCE.Storage.SFS }
  - { kind: DependsOn, target: DCS.Redis }
  - { kind: DependsOn, target: OBS.Bucket }
  - { kind: DependsOn, target: RDS.MySQL }

sources:
  - https://support.huaweicloud.com/tr-aos/cce-service.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cce-service.html
  - https://support.huaweicloud.com/eu/tr-aos/cce-service.html
  - https://huaweicloud.com/s/JW15c3Fs5Li05pe26KGo5Y-q6IO95p-l5LiA5qyhJQ/t_30_p_2/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
