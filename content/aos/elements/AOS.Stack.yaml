name: AOS.Stack
kind: element
service: AOS

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_rfs_stack }

coverage:
  outputs: partial
  relationships: partial
  note:
    en: Only some of the outputs and relationships in Huawei's documentation were seen, so there may be more.
    zh: 华为文档中的输出和关联关系只见到一部分，实际可能更多。

fields:
  - name: inputs
    type: map(any)
    required: true
    default: {}

  - name: templateId
    type: string
    required: true
    constraints: { minLength: 0, maxLength: 64 }

  - name: description
    type: string
    required: false
    default: ''
    constraints: { minLength: 0, maxLength: 1024 }

  - name: failureStrategy
    type: string
    required: false
    default: DoNothing
    constraints: { values: [DoNothing, Rollback] }

  - name: deploy
    type: boolean
    required: false
    default: true

  - name: clusterId
    type: string
    typeName: HuaweiCloud.CCE.Cluster.Id
    references: CCE.Cluster
    required: false
    constraints: { maxLength: 64, format: uuid }

outputs:
  - name: refID
    type: string

  - name: refName
    type: string

relationships:
  - { kind: ContainedIn, target: CCE.Cluster }
  - { kind: DependsOn, target: AOS.Stack }
  - { kind: DependsOn, target: APM.AutoScaler }
  - { kind: DependsOn, target: CCE.Addon.AutoScaler }
  - { kind: DependsOn, target: CCE.Cluster }
  - { kind: DependsOn, target: CCE.Deployment }
  - { kind: DependsOn, target: CCE.HelmRelease }
  - { kind: DependsOn, target: CCE.Ingress }
  - { kind: DependsOn, target: CCE.NodePool }
  - { kind: DependsOn, target: CCE.Pod }
  - { kind: DependsOn, target: CCE.Service }
  - { kind: DependsOn, target: CCE.Storage.OBS }
  - { kind: DependsOn, target: CCE.Storage.SFS }
  - { kind: DependsOn, target: CCI.ConfigMap }
  - { kind: DependsOn, target: CCI.Job }
  - { kind: DependsOn, target: CCI.Namespace }
  - { kind: DependsOn, target: CCI.Storage.EVS }
  - { kind: DependsOn, target: CDN.Cache }
  - { kind: DependsOn, target: CDN.RefreshJob }
  - { kind: DependsOn, target: CDN.Source }
  - { kind: DependsOn, target: DCS.Redis }
  - { kind: DependsOn, target: DIS.Stream }
  - { kind: DependsOn, target: ECS.CloudServer }
  - { kind: DependsOn, target: ECS.KeyPair }
  - { kind: DependsOn, target: EVS.NonSharedVolume }
  - { kind: DependsOn, target: EVS.SharedVolume }
  - { kind: DependsOn, target: FGS.DmsEventMap }
  - { kind: DependsOn, target: FGS.ObsEventMap }
  - { kind: DependsOn, target: FGS.TimerEventMap }
  - { kind: DependsOn, target: NAT.Instance }
  - { kind: DependsOn, target: OBS.Bucket }
  - { kind: DependsOn, target: RDS.MySQL }
  - { kind: DependsOn, target: RDS.MySQL.User }
  - { kind: DependsOn, target: SFS.FileSystem }
  - { kind: DependsOn, target: SMN.Topic }
  - { kind: DependsOn, target: ServiceStage.Agent }
  - { kind: DependsOn, target: ServiceStage.AppGroup }
  - { kind: DependsOn, target: VPC.EIP }
  - { kind: DependsOn, target: VPC.FirewallPolicy.Ingress }
  - { kind: DependsOn, target: VPC.FirewallRule }
  - { kind: DependsOn, target: VPC.Subnet }
  - { kind: DependsOn, target: VPC.VIP }
  - { kind: DependsOn, target: VPC.VPC }
requirementNames: [dependency]

sources:
  - https://support.huaweicloud.com/tr-aos/aos-stack.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/aos-stack.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/aos-stack.html
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/aos-stack.html
  - https://huaweicloud.com/guide/productsdesc-bms_4e7edacf9a49ebb38e973f6c99b5f8a1support2
