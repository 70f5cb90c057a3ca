name: CCI.Ingress
kind: element
service: CCI

summary:
  en: Routes outside HTTP traffic to Cloud Container Instance Services through an Ingress.
  zh: 通过 Ingress 把外部 HTTP 流量路由到云容器实例中的 Service。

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
    typeName: HuaweiCloud.CCI.Namespace.Name
    references: CCI.Namespace
    required: true
    description:
      en: The name of the `CCI.Namespace` that the Ingress goes in.
      zh: Ingress 所在命名空间（`CCI.Namespace`）的名称。
    advisory:
      pattern: ^[a-z][a-z0-9-]*$

outputs:
  - name: refName
    type: string
    description:
      en: The Ingress's name.
      zh: Ingress 的名称。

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
      en: Route a domain to a Service
      zh: 把域名路由到 Service
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        namespace:
          type: string
          default: shop
          description: Name of an existing CCI namespace
        domain-name:
          type: string
          default: www.example.com
          description: Your domain

      node_templates:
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

        ingress:
          type: HuaweiCloud.CCI.Ingress
          properties:
            namespace: { get_input: namespace }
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
  - https://support.huaweicloud.com/tr-aos/cci-ingress.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/cci-ingress.html
  - https://support.huaweicloud.com/eu/tr-aos/cci-ingress.html
