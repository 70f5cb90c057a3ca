name: CCI.Ingress
kind: element
service: CCI

fields:
  - name: k8sManifest
    type: map(any)
    required: true

  - name: namespace
    type: string
    typeName: HuaweiCloud.CCI.Namespace.Name
    references: CCI.Namespace
    required: true
    advisory:
      pattern: ^[a-z][a-z0-9-]*$

outputs:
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
  - https://support.huaweicloud.com/tr-aos/cci-ingress.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/cci-ingress.html
  - https://support.huaweicloud.com/eu/tr-aos/cci-ingress.html
