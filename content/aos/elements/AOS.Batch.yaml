name: AOS.Batch
kind: element
service: AOS

coverage:
  outputs: none
  relationships: partial
  note:
    en: Only some of the relationships in Huawei's documentation were seen, so there may be more. Its list of outputs was not seen.
    zh: 华为文档中的关联关系只见到一部分，实际可能更多。未见到输出列表。

fields:
  - name: items
    type: list(object)
    structure: AOS.BatchItem
    required: true
    constraints: { minItems: 1, maxItems: 10 }

  - name: limit
    type: integer
    required: true
    constraints: { min: 1, max: 500 }

  - name: step
    type: integer
    required: false
    constraints: { min: 1, max: 100 }

  - name: values
    type: map(any)
    required: false
    default: {}

relationships:
  - { kind: Contains, target: AOS.Stack }
  - { kind: Contains, target: CCE.Deployment }
  - { kind: Contains, target: CCE.Job }
  - { kind: DependsOn, target: APM.AutoScaler }
  - { kind: DependsOn, target: CCE.Addon.AutoScaler }
  - { kind: DependsOn, target: CCE.Cluster }
  - { kind: DependsOn, target: CCE.Deployment }
  - { kind: DependsOn, target: CCE.Ingress }
  - { kind: DependsOn, target: CCE.Service }
  - { kind: DependsOn, target: CCI.ConfigMap }
  - { kind: DependsOn, target: CCI.Job }
  - { kind: DependsOn, target: CCI.Namespace }
  - { kind: DependsOn, target: CCI.Storage.EVS }
  - { kind: DependsOn, target: CDN.Cache }
  - { kind: DependsOn, target: CDN.RefreshJob }
  - { kind: DependsOn, target: CDN.Source }
  - { kind: DependsOn, target: DIS.Stream }
  - { kind: DependsOn, target: EVS.NonSharedVolume }
  - { kind: DependsOn, target: EVS.SharedVolume }
  - { kind: DependsOn, target: FGS.DmsEventMap }
  - { kind: DependsOn, target: RDS.MySQL.User }
  - { kind: DependsOn, target: SFS.FileSystem }
  - { kind: DependsOn, target: SMN.Topic }
  - { kind: DependsOn, target: ServiceStage.Agent }
  - { kind: DependsOn, target: ServiceStage.AppGroup }
  - { kind: DependsOn, target: VPC.EIP }
  - { kind: DependsOn, target: VPC.FirewallPolicy.Ingress }
  - { kind: DependsOn, target: VPC.FirewallRule }
  - { kind: DependsOn, target: VPC.VIP }

sources:
  - https://support.huaweicloud.com/tr-aos/aos-batch.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/aos-batch.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/aos-batch.html
  - https://support.huaweicloud.com/eu/tr-aos/aos-batch.html
