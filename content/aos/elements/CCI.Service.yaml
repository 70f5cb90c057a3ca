name: CCI.Service
kind: element
service: CCI

summary:
  en: Gives a set of Cloud Container Instance pods one address through a Service.
  zh: 创建 Service，为云容器实例中的一组 Pod 提供统一的访问入口。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_cciv2_service }

fields:
  - name: k8sManifest
    type: map(any)
    required: true
    description:
      en: The Service as a native Kubernetes object.
      zh: Service 的 Kubernetes 原生对象定义。
    rule:
      en: When you update the stack, it is best not to change `metadata.name` or `metadata.labels`.
      zh: 更新堆栈时，建议不要修改 `metadata.name` 和 `metadata.labels`。

  - name: namespace
    type: string
    typeName: HuaweiCloud.CCI.Namespace.Name
    references: CCI.Namespace
    required: true
    description:
      en: The name of the `CCI.Namespace` that the Service goes in.
      zh: Service 所在命名空间（`CCI.Namespace`）的名称。
    constraints: { maxLength: 63 }
    advisory:
      pattern: ^[a-z][a-z0-9-]*$

outputs:
  - name: refID
    type: string
    description:
      en: The Service's Kubernetes UID.
      zh: Service 的 Kubernetes UID。

  - name: refName
    type: string
    description:
      en: The Service's name.
      zh: Service 的名称。

relationships:
  - { kind: ContainedIn, target: CCI.Namespace }
  - { kind: ConnectsTo, target: ULB.LoadBalancer }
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
      en: One address for a Deployment
      zh: 为 Deployment 提供统一入口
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

        web-service:
          type: HuaweiCloud.CCI.Service
          properties:
            namespace: { get_input: namespace }
            k8sManifest:
              apiVersion: v1
              kind: Service
              metadata:
                name: web
              spec:
                selector: { app: web }
                ports:
                  - name: http
                    port: 80
                    targetPort: 80
          requirements:
            - dependency: { node: web }

      outputs:
        web-service-name:
          value: { get_attribute: [web-service, refName] }

sources:
  - https://support.huaweicloud.com/tr-aos/cci-service.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/cci-service.html
  - https://support.huaweicloud.com/eu/tr-aos/cci-service.html
