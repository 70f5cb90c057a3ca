name: CCE.HelmRelease
kind: element
service: CCE

summary:
  en: Deploys a Helm chart as a release in a CCE cluster.
  zh: 把 Helm Chart 部署为 CCE 集群中的 Release。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_cce_release }

fields:
  - name: name
    type: string
    required: true
    description:
      en: The release's name.
      zh: Release 的名称。
    advisory:
      pattern: ^[a-z][a-z0-9-]*$

  - name: chart
    type: object
    structure: CCE.HelmChart
    required: true
    default: { version: '', name: '' }
    description:
      en: The chart to deploy.
      zh: 要部署的 Chart。

  - name: values
    type: map(any)
    required: true
    default: {}
    description:
      en: Settings for the chart. They can be nested.
      zh: 传给 Chart 的配置值，可以嵌套。
    rule:
      en: Huawei's own charts work with an empty map.
      zh: 使用华为官方 Chart 时可以为空。

  - name: clusterId
    type: string
    typeName: HuaweiCloud.CCE.Cluster.Id
    references: CCE.Cluster
    required: false
    description:
      en: The ID of the CCE cluster to use. It may exist already, or come from this blueprint.
      zh: 所用 CCE 集群的 ID，可以是已有集群，也可以由本模板创建。
    constraints: { maxLength: 64, format: uuid }
    rule:
      en: You can omit it and choose when you create the stack.
      zh: 可以不填，在创建堆栈时再选择。

  - name: namespace
    type: string
    required: false
    default: default
    description:
      en: The namespace that the release goes in.
      zh: Release 所在的命名空间。
    advisory:
      pattern: ^[a-z][a-z0-9-]*$
    rule:
      en: The cluster must already have this namespace. You can omit it and choose when you create the stack.
      zh: 须为集群中已有的命名空间。可以不填，在创建堆栈时再选择。

outputs:
  - name: refName
    type: string
    description:
      en: The release's name.
      zh: Release 的名称。

  - name: clusterId
    type: string
    description:
      en: The ID of the cluster that the release is in.
      zh: Release 所在集群的 ID。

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

samples:
  - title:
      en: A chart with custom values
      zh: 使用自定义配置部署 Chart
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        chart-version:
          type: string
          default: '1.0.0'
          description: A version of the chart that you have
        replicas:
          type: integer
          default: 2
          description: Number of pods
        cluster-id:
          type: string
          default: 00000000-0000-0000-0000-000000000000
          description: Replace with the ID of your CCE cluster

      node_templates:
        release:
          type: HuaweiCloud.CCE.HelmRelease
          properties:
            name: blog
            clusterId: { get_input: cluster-id }
            namespace: default
            chart:
              name: wordpress
              version: { get_input: chart-version }
            values:
              replicaCount: { get_input: replicas }
              service:
                type: NodePort

      outputs:
        release-name:
          value: { get_attribute: [release, refName] }

sources:
  - https://support.huaweicloud.com/tr-aos/cce-helmrelease.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cce-helmrelease.html
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/cce-helmrelease.html
