name: CCI.Secret
kind: element
service: CCI

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_cciv2_secret }

fields:
  - name: k8sManifest
    type: map(any)
    required: true

  - name: type
    type: string
    required: true
    default: Opaque

  - name: namespace
    type: string
    typeName: HuaweiCloud.CCI.Namespace.Name
    references: CCI.Namespace
    required: true
    advisory:
      pattern: ^[a-z][a-z0-9-]*$

  - name: data
    type: map(any)
    required: true

  - name: name
    type: string
    required: false
    default: ''
    immutable: true
    constraints:
      maxLength: 25
      pattern: (^$)|(^[a-z]([-a-z0-9]*[a-z0-9])?$)
    advisory: { minLength: 3 }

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
  - https://support.huaweicloud.com/tr-aos/cci-secret.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/cci-secret.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cci-secret.html
