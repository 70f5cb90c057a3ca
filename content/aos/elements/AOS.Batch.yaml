name: AOS.Batch
kind: element
service: AOS

summary:
  en: Repeats a `CCE.Job`, `CCE.Deployment` or `AOS.Stack` a given number of times.
  zh: 按指定次数批量创建 `CCE.Job`、`CCE.Deployment` 或 `AOS.Stack`。
description:
  en: The batch counts as successful once all of its copies have succeeded.
  zh: 所有副本都成功后，批处理才算成功。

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
    description:
      en: 'What to repeat: one template for each element.'
      zh: 要批量创建的内容，每个元素对应一个模板。
    constraints: { minItems: 1, maxItems: 10 }

  - name: limit
    type: integer
    required: true
    description:
      en: How many copies to make in all.
      zh: 副本总数。
    constraints: { min: 1, max: 500 }

  - name: step
    type: integer
    required: false
    description:
      en: The number of copies to work on in parallel.
      zh: 同时执行的副本数。
    constraints: { min: 1, max: 100 }
    rule:
      en: Without it, as many as possible run together.
      zh: 不设置时按最大并发执行。

  - name: values
    type: map(any)
    required: false
    default: {}
    description:
      en: Variables that the templates in `items` can use.
      zh: 供 `items` 中各模板使用的变量。
    rule:
      en: The variables `item`, `limit` and `offset` are built in.
      zh: '`item`、`limit` 和 `offset` 是内置变量。'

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

samples:
  - title:
      en: Run a job in several parts
      zh: 分多份执行任务
    description:
      en: The requirement's name, `item`, is inferred from Huawei's mention of an item relationship.
      zh: 依赖名称 `item` 是根据华为文档提到的 item 关系推断的。
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        cluster-id:
          type: string
          default: 00000000-0000-0000-0000-000000000000
          description: Replace with the ID of your CCE cluster
        copies:
          type: integer
          default: 4
          description: Number of jobs

      node_templates:
        job:
          type: HuaweiCloud.CCE.Job
          properties:
            clusterId: { get_input: cluster-id }
            namespace: default
            k8sManifest:
              apiVersion: batch/v1
              kind: Job
              metadata:
                name: report
              spec:
                backoffLimit: 2
                template:
                  spec:
                    restartPolicy: Never
                    containers:
                      - name: report
                        image: busybox:stable
                        command: [echo, done]

        batch:
          type: HuaweiCloud.AOS.Batch
          properties:
            limit: { get_input: copies }
            step: 2
            values:
              prefix: report
            items:
              - element: job
                properties: |
                  k8sManifest:
                    apiVersion: batch/v1
                    kind: Job
                    metadata:
                      name: {{ prefix }}-{{ item }}
                    spec:
                      template:
                        spec:
                          restartPolicy: Never
                          containers:
                            - name: report
                              image: busybox:stable
                              command: [echo, "part {{ item }} of {{ limit }}"]
          requirements:
            - item: { node: job }

sources:
  - https://support.huaweicloud.com/tr-aos/aos-batch.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/aos-batch.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/aos-batch.html
  - https://support.huaweicloud.com/eu/tr-aos/aos-batch.html
