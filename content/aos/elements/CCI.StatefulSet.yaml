name: CCI.StatefulSet
kind: element
service: CCI

summary:
  en: Creates a StatefulSet, a workload whose pods keep their identity, on Cloud Container Instance.
  zh: 在云容器实例中创建有状态工作负载（StatefulSet）。

fields:
  - name: k8sManifest
    type: map(any)
    required: true
    description:
      en: The StatefulSet as a native Kubernetes object.
      zh: StatefulSet 的 Kubernetes 原生对象定义。
    rule:
      en: 'It cannot be empty. If `spec.replicas` comes from an input, give that input `type: integer`. Public images are recommended. When you update the stack, it is best not to change `metadata.name` or `metadata.labels`.'
      zh: '不能为空。若 `spec.replicas` 取自输入参数，该参数须声明 `type: integer`。建议使用公开镜像。更新堆栈时，建议不要修改 `metadata.name` 和 `metadata.labels`。'

  - name: namespace
    type: string
    typeName: HuaweiCloud.CCI.Namespace.Name
    references: CCI.Namespace
    required: true
    description:
      en: The name of the `CCI.Namespace` that the StatefulSet goes in.
      zh: StatefulSet 所在命名空间（`CCI.Namespace`）的名称。
    advisory:
      pattern: ^[a-z][a-z0-9-]*$

outputs:
  - name: refName
    type: string
    description:
      en: The StatefulSet's name.
      zh: StatefulSet 的名称。

  - name: refLabelsApp
    type: string
    description:
      en: What the workload's `app` label is set to.
      zh: 工作负载 `app` 标签的值。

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

samples:
  - title:
      en: Redis pods with stable names
      zh: 名称固定的 Redis Pod
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        replicas:
          type: integer
          default: 2
          description: Number of pods
        namespace:
          type: string
          default: shop
          description: Name of an existing CCI namespace

      node_templates:
        redis:
          type: HuaweiCloud.CCI.StatefulSet
          properties:
            namespace: { get_input: namespace }
            k8sManifest:
              apiVersion: apps/v1
              kind: StatefulSet
              metadata:
                name: redis
                labels: { app: redis }
              spec:
                serviceName: redis
                replicas: { get_input: replicas }
                selector:
                  matchLabels: { app: redis }
                template:
                  metadata:
                    labels: { app: redis }
                  spec:
                    containers:
                      - name: redis
                        image: redis:6
                        resources:
                          requests: { cpu: 500m, memory: 1Gi }
                          limits: { cpu: 500m, memory: 1Gi }

      outputs:
        redis-name:
          value: { get_attribute: [redis, refName] }

sources:
  - https://support.huaweicloud.com/tr-aos/cci-statefulset.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/cci-statefulset.html
  - https://www.huaweicloud.com/guide/productsdesc-bms_1762cb21bf99c948daaf3c6e97948ffesupport0
