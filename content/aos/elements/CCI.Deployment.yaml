name: CCI.Deployment
kind: element
service: CCI

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_cciv2_deployment }

coverage:
  relationships: partial
  note:
    en: Only some of the relationships in Huawei's documentation were seen, so there may be more.
    zh: 华为文档中的关联关系只见到一部分，实际可能更多。

fields:
  - name: k8sManifest
    type: map(any)
    required: true

  - name: namespace
    type: string
    typeName: HuaweiCloud.CCI.Namespace.Name
    references: CCI.Namespace
    required: true
    constraints: { maxLength: 63 }
    advisory:
      pattern: ^[a-z][a-z0-9-]*$

outputs:
  - name: refID
    type: string

  - name: refName
    type: string

relationships:
  - { kind: DependsOn, target: CCI.ConfigMap }
  - { kind: DependsOn, target: CCI.Deployment }
  - { kind: DependsOn, target: CCI.Job }
  - { kind: DependsOn, target: CCI.Secret }
  - { kind: DependsOn, target: CCI.Service }
  - { kind: DependsOn, target: CCI.StatefulSet }
  - { kind: DependsOn, target: CCI.Storage.EVS }
  - { kind: DependsOn, target: CCI.Storage.SFS }
  - { kind: DependsOn, target: DCS.Redis }
  - { kind: DependsOn, target: RDS.MySQL }

sources:
  - https://support.huaweicloud.com/tr-aos/cci-deployment.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cci-deployment.html
  - https://support.huaweicloud.com/eu/tr-aos/cci-deployment.html
