name: AOS.Stack
kind: element
service: AOS

summary:
  en: Deploys a template that is already stored in AOS as a stack inside this one.
  zh: 把 AOS 中已有的模板部署为当前堆栈的嵌套堆栈。
description:
  en: Huawei's sample reads an attribute that is not in the list of outputs, so `get_attribute` may take other names too.
  zh: 华为的样例读取了输出列表之外的属性，因此 `get_attribute` 也可能使用其他名称。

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
    description:
      en: Values for the other template's inputs, by name.
      zh: 传给被嵌套模板的输入参数值，以参数名为键。
    rule:
      en: No template can declare more than 60 inputs.
      zh: 一个模板最多声明 60 个输入参数。

  - name: templateId
    type: string
    required: true
    description:
      en: The ID of the stored template to deploy.
      zh: 要部署的已有模板的 ID。
    constraints: { minLength: 0, maxLength: 64 }

  - name: description
    type: string
    required: false
    default: ''
    description:
      en: Your own description of the nested stack.
      zh: 嵌套堆栈的描述信息。
    constraints: { minLength: 0, maxLength: 1024 }

  - name: failureStrategy
    type: string
    required: false
    default: DoNothing
    description:
      en: Whether a failed creation is left as it is (`DoNothing`) or undone (`Rollback`).
      zh: 创建失败后保持现状（`DoNothing`）还是回滚（`Rollback`）。
    constraints: { values: [DoNothing, Rollback] }

  - name: deploy
    type: boolean
    required: false
    default: true
    description:
      en: Whether to deploy the application. With `false`, neither it nor its components and hosts are deployed.
      zh: 是否部署应用。为 `false` 时，应用及其组件、主机都不会部署。

  - name: clusterId
    type: string
    typeName: HuaweiCloud.CCE.Cluster.Id
    references: CCE.Cluster
    required: false
    description:
      en: The ID of the CCE cluster that any storage it creates is associated with.
      zh: 所创建存储关联的 CCE 集群的 ID。
    constraints: { maxLength: 64, format: uuid }

outputs:
  - name: refID
    type: string
    description:
      en: The nested stack's ID.
      zh: 嵌套堆栈的 ID。

  - name: refName
    type: string
    description:
      en: The nested stack's name.
      zh: 嵌套堆栈的名称。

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

samples:
  - title:
      en: Reuse a stored network template
      zh: 复用已有的网络模板
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        template-id:
          type: string
          default: 00000000-0000-0000-0000-000000000000
          description: Replace with the ID of your template
        vpc-cidr:
          type: string
          default: 192.168.0.0/16
          description: Address range of the VPC

      node_templates:
        network:
          type: HuaweiCloud.AOS.Stack
          properties:
            templateId: { get_input: template-id }
            description: The network that all applications share
            failureStrategy: Rollback
            inputs:
              vpc-cidr: { get_input: vpc-cidr }

      outputs:
        network-id:
          value: { get_attribute: [network, refID] }

sources:
  - https://support.huaweicloud.com/tr-aos/aos-stack.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/aos-stack.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/aos-stack.html
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/aos-stack.html
  - https://huaweicloud.com/guide/productsdesc-bms_4e7edacf9a49ebb38e973f6c99b5f8a1support2
