name: APM.AutoScaler
kind: element
service: APM

summary:
  en: Scales a workload out and in as its CPU or memory use changes.
  zh: 根据 CPU 或内存使用率自动增减工作负载的实例数。

fields:
  - name: name
    type: string
    required: true
    description:
      en: The scaling policy's name.
      zh: 伸缩策略的名称。
    constraints:
      minLength: 1
      maxLength: 64
      pattern: ^[a-zA-Z][0-9a-zA-Z-_]*$
    rule:
      en: No two in one tenant may share a name.
      zh: 同一租户内不能重名。

  - name: maxInstances
    type: integer
    required: true
    default: 10
    description:
      en: The most instances to scale out to.
      zh: 扩容后的最大实例数。
    constraints: { min: 1, max: 1000 }
    rule:
      en: It must be above `minInstances`.
      zh: 须大于 `minInstances`。

  - name: appName
    type: string
    references: CCE.Deployment
    required: true
    default: ''
    description:
      en: 'The workload to scale: the name of a `CCE.Deployment`.'
      zh: 要伸缩的工作负载，即 `CCE.Deployment` 的名称。

  - name: rules
    type: list(object)
    structure: APM.AutoscalerRule
    required: true
    description:
      en: The rules that trigger scaling.
      zh: 触发伸缩的规则。

  - name: cooldownTime
    type: integer
    required: true
    default: 60
    description:
      en: The pause after one scaling action before the next, in seconds.
      zh: 两次伸缩之间的冷却时间，单位为秒。
    constraints: { min: 0, max: 86400 }

  - name: minInstances
    type: integer
    required: true
    default: 1
    description:
      en: The fewest instances to scale in to.
      zh: 缩容后的最小实例数。
    constraints: { min: 1, max: 1000 }
    rule:
      en: It must be below `maxInstances`.
      zh: 须小于 `maxInstances`。

  - name: type
    type: string
    required: true
    default: app
    description:
      en: What the policy scales. Only applications are supported.
      zh: 伸缩对象的类型，目前只支持应用。
    constraints: { values: [app] }

  - name: clusterId
    type: string
    typeName: HuaweiCloud.CCE.Cluster.Id
    references: CCE.Cluster
    required: false
    description:
      en: The ID of the workload's cluster.
      zh: 工作负载所在集群的 ID。
    constraints: { maxLength: 64 }

outputs:
  - name: refID
    type: string
    description:
      en: The scaling policy's ID.
      zh: 伸缩策略的 ID。

  - name: refName
    type: string
    description:
      en: The scaling policy's name.
      zh: 伸缩策略的名称。

relationships:
  - { kind: ContainedIn, target: CCE.Cluster }
  - { kind: ConnectsTo, target: CCE.Deployment }
  - { kind: ConnectsTo, target: ServiceStage.StatelessApplication }

samples:
  - title:
      en: Scale out when CPU use passes 70%
      zh: CPU 使用率超过 70% 时扩容
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        replicas:
          type: integer
          default: 2
          description: Number of pods
        image:
          type: string
          default: nginx:stable
          description: Container image
        cluster-id:
          type: string
          default: 00000000-0000-0000-0000-000000000000
          description: Replace with the ID of your CCE cluster

      node_templates:
        web:
          type: HuaweiCloud.CCE.Deployment
          properties:
            clusterId: { get_input: cluster-id }
            namespace: default
            k8sManifest:
              apiVersion: apps/v1
              kind: Deployment
              metadata:
                name: web
                labels: { app: web }
              spec:
                replicas: { get_input: replicas }
                selector:
                  matchLabels: { app: web }
                template:
                  metadata:
                    labels: { app: web }
                  spec:
                    containers:
                      - name: web
                        image: { get_input: image }
                        ports:
                          - containerPort: 80

        scaling:
          type: HuaweiCloud.APM.AutoScaler
          properties:
            name: web-scaling
            type: app
            appName: { get_reference: web }
            clusterId: { get_input: cluster-id }
            minInstances: 2
            maxInstances: 10
            cooldownTime: 120
            rules:
              - name: busy
                policyType: ALARM
                conditions:
                  - metricNamespace: PAAS.CONTAINER
                    metricName: cpuUsage
                    metricUnit: Percent
                    statistic: average
                    metricOperation: '>'
                    metricThreshold: 70
                    period: 60
                    evaluationPeriods: 3
                actions:
                  - type: scale_out_k8s
                    parameters:
                      scaleUnit: 1
          requirements:
            - appName: { node: web }

      outputs:
        scaling-id:
          value: { get_attribute: [scaling, refID] }

sources:
  - https://support.huaweicloud.com/tr-aos/apm-autoscaler.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/apm-autoscaler.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/apm-autoscaler.html
  - https://support.huaweicloud.com/eu/tr-aos/apm-autoscaler.html
