name: CCE.Deployment
kind: element
service: CCE

summary:
  en: Creates a Deployment, a stateless workload, in a CCE cluster.
  zh: 在 CCE 集群中创建无状态工作负载（Deployment）。

coverage:
  relationships: none
  note:
    en: Huawei's list of relationships was not seen.
    zh: 未见到华为文档中的关联关系列表。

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
    required: false
    description:
      en: The namespace that the Deployment goes in.
      zh: Deployment 所在的命名空间。
    advisory:
      pattern: ^[a-z][a-z0-9-]*$
    rule:
      en: The cluster must already have this namespace.
      zh: 须为集群中已有的命名空间。

  - name: clusterId
    type: string
    typeName: HuaweiCloud.CCE.Cluster.Id
    references: CCE.Cluster
    required: false
    description:
      en: The ID of the CCE cluster to use. It may exist already, or come from this blueprint.
      zh: 所用 CCE 集群的 ID，可以是已有集群，也可以由本模板创建。
    constraints: { maxLength: 64, format: uuid }

outputs:
  - name: refName
    type: string
    description:
      en: The Deployment's name.
      zh: Deployment 的名称。

  - name: refLabelsApp
    type: string
    description:
      en: What the workload's `app` label is set to.
      zh: 工作负载 `app` 标签的值。
requirementNames: [dependency]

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

      outputs:
        web-name:
          value: { get_attribute: [web, refName] }

sources:
  - https://support.huaweicloud.com/tr-aos/cce-deployment.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cce-deployment.html
  - https://support.huaweicloud.com/eu/tr-aos/cce-deployment.html
