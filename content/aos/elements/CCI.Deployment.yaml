name: CCI.Deployment
kind: element
service: CCI

summary:
  en: Creates a Deployment, a stateless workload, on Cloud Container Instance.
  zh: 在云容器实例中创建无状态工作负载（Deployment）。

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
    description:
      en: The Deployment as a native Kubernetes object.
      zh: Deployment 的 Kubernetes 原生对象定义。
    rule:
      en: 'If `spec.replicas` comes from an input, give that input `type: integer`. Public images are recommended. When you update the stack, it is best not to change `metadata.name` or `metadata.labels`.'
      zh: '若 `spec.replicas` 取自输入参数，该参数须声明 `type: integer`。建议使用公开镜像。更新堆栈时，建议不要修改 `metadata.name` 和 `metadata.labels`。'

  - name: namespace
    type: string
    typeName: HuaweiCloud.CCI.Namespace.Name
    references: CCI.Namespace
    required: true
    description:
      en: The name of the `CCI.Namespace` that the Deployment goes in.
      zh: Deployment 所在命名空间（`CCI.Namespace`）的名称。
    constraints: { maxLength: 63 }
    advisory:
      pattern: ^[a-z][a-z0-9-]*$

outputs:
  - name: refID
    type: string
    description:
      en: The Deployment's ID.
      zh: Deployment 的 ID。

  - name: refName
    type: string
    description:
      en: The Deployment's name.
      zh: Deployment 的名称。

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

samples:
  - title:
      en: A web server with two replicas
      zh: 两个副本的 Web 服务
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
        namespace:
          type: string
          default: shop
          description: Name of an existing CCI namespace

      node_templates:
        web:
          type: HuaweiCloud.CCI.Deployment
          properties:
            namespace: { get_input: namespace }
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
                        resources:
                          requests: { cpu: 500m, memory: 1Gi }
                          limits: { cpu: 500m, memory: 1Gi }

      outputs:
        web-name:
          value: { get_attribute: [web, refName] }

sources:
  - https://support.huaweicloud.com/tr-aos/cci-deployment.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cci-deployment.html
  - https://support.huaweicloud.com/eu/tr-aos/cci-deployment.html
