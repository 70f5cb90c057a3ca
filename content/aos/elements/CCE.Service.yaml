name: CCE.Service
kind: element
service: CCE

summary:
  en: Creates a Service, which gives a set of pods in a CCE cluster one address.
  zh: 在 CCE 集群中创建 Service，为一组 Pod 提供统一的访问入口。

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
      en: The Service as a native Kubernetes object.
      zh: Service 的 Kubernetes 原生对象定义。
    rule:
      en: 'Behind a `ULB.LoadBalancer`, annotate the Service with `kubernetes.io/elb.class: union`, and set `spec.loadBalancerIP` to the load balancer''s `vip_address`. When you update the stack, it is best not to change `metadata.name` or `metadata.labels`.'
      zh: '对接 `ULB.LoadBalancer` 时，须添加注解 `kubernetes.io/elb.class: union`，并把 `spec.loadBalancerIP` 设为负载均衡器的 `vip_address`。更新堆栈时，建议不要修改 `metadata.name` 和 `metadata.labels`。'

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
    description:
      en: The namespace that the Service goes in.
      zh: Service 所在的命名空间。
    advisory:
      pattern: ^[a-z][a-z0-9-]*$
    rule:
      en: The cluster must already have this namespace. If `k8sManifest` sets `metadata.namespace`, that one is used.
      zh: 须为集群中已有的命名空间。若 `k8sManifest` 设置了 `metadata.namespace`，则以后者为准。

outputs:
  - name: refName
    type: string
    description:
      en: The Service's name.
      zh: Service 的名称。

  - name: IP
    type: list(any)
    description:
      en: The Service's external addresses, or those of its load balancer.
      zh: Service 的外部地址或负载均衡地址。

  - name: Port
    type: list(any)
    description:
      en: The Service's `NodePort` numbers.
      zh: Service 的节点端口（`NodePort`）。

relationships:
  - { kind: ConnectsTo, target: ULB.LoadBalancer }
  - { kind: DependsOn, target: AOS.Batch }
  - { kind: DependsOn, target: CCE.ConfigMap }
  - { kind: DependsOn, target: CCE.Storage.EVS }
  - { kind: DependsOn, target: CCE.Storage.SFS }
  - { kind: DependsOn, target: DCS.Redis }
  - { kind: DependsOn, target: OBS.Bucket }
  - { kind: DependsOn, target: RDS.MySQL }

samples:
  - title:
      en: Expose a Deployment on a node port
      zh: 通过节点端口暴露 Deployment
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

        web-service:
          type: HuaweiCloud.CCE.Service
          properties:
            clusterId: { get_input: cluster-id }
            namespace: default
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
                type: NodePort
          requirements:
            - dependency: { node: web }

      outputs:
        web-service-ports:
          value: { get_attribute: [web-service, Port] }

sources:
  - https://support.huaweicloud.com/tr-aos/cce-service.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cce-service.html
  - https://support.huaweicloud.com/eu/tr-aos/cce-service.html
  - https://huaweicloud.com/s/JW15c3Fs5Li05pe26KGo5Y-q6IO95p-l5LiA5qyhJQ/t_30_p_2/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
