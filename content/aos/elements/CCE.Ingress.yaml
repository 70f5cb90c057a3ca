name: CCE.Ingress
kind: element
service: CCE

summary:
  en: Routes outside HTTP traffic to Services in a CCE cluster through an Ingress.
  zh: 通过 Ingress 把外部 HTTP 流量路由到 CCE 集群中的 Service。

fields:
  - name: k8sManifest
    type: map(any)
    required: true
    description:
      en: The Ingress as a native Kubernetes object.
      zh: Ingress 的 Kubernetes 原生对象定义。
    rule:
      en: When you update the stack, it is best not to change `metadata.name` or `metadata.labels`.
      zh: 更新堆栈时，建议不要修改 `metadata.name` 和 `metadata.labels`。

  - name: namespace
    type: string
    required: false
    description:
      en: The namespace that the Ingress goes in.
      zh: Ingress 所在的命名空间。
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
    rule:
      en: The cluster must be your own tenant's, and run version 1.7 or later.
      zh: 集群须属于当前租户，且版本为 1.7 及以上。

outputs:
  - name: refName
    type: string
    description:
      en: The Ingress's name.
      zh: Ingress 的名称。

relationships:
  - { kind: ContainedIn, target: CCE.Cluster }
  - { kind: DependsOn, target: AOS.Batch }
  - { kind: DependsOn, target: CCE.ConfigMap }
  - { kind: DependsOn, target: CCE.DaemonSet }
  - { kind: DependsOn, target: CCE.Deployment }
  - { kind: DependsOn, target: CCE.Ingress }
  - { kind: DependsOn, target: CCE.Job }
  - { kind: DependsOn, target: CCE.NodePool }
  - { kind: DependsOn, target: CCE.Pod }
  - { kind: DependsOn, target: CCE.Secret }
  - { kind: DependsOn, target: CCE.Service }
  - { kind: DependsOn, target: CCE.StatefulSet }
  - { kind: DependsOn, target: CCE.Storage.EVS }
  - { kind: DependsOn, target: CCE.Storage.OBS }
  - { kind: DependsOn, target: CCE.Storage.SFS }
  - { kind: DependsOn, target: DCS.Redis }
  - { kind: DependsOn, target: OBS.Bucket }
  - { kind: DependsOn, target: RDS.MySQL }
  - { kind: DependsOn, target: RDS.PostgreSQL }

samples:
  - title:
      en: Route a domain to a Service
      zh: 把域名路由到 Service
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        cluster-id:
          type: string
          default: 00000000-0000-0000-0000-000000000000
          description: Replace with the ID of your CCE cluster
        domain-name:
          type: string
          default: www.example.com
          description: Your domain

      node_templates:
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

        ingress:
          type: HuaweiCloud.CCE.Ingress
          properties:
            clusterId: { get_input: cluster-id }
            namespace: default
            k8sManifest:
              apiVersion: networking.k8s.io/v1beta1
              kind: Ingress
              metadata:
                name: web
              spec:
                rules:
                  - host: { get_input: domain-name }
                    http:
                      paths:
                        - path: /
                          backend:
                            serviceName: { get_attribute: [web-service, refName] }
                            servicePort: 80
          requirements:
            - dependency: { node: web-service }

      outputs:
        ingress-name:
          value: { get_attribute: [ingress, refName] }

sources:
  - https://support.huaweicloud.com/tr-aos/cce-ingress.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/cce-ingress.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cce-ingress.html
