name: CCI.ConfigMap
kind: element
service: CCI

summary:
  en: Holds plain settings for Cloud Container Instance workloads in a ConfigMap.
  zh: 创建 ConfigMap，保存云容器实例工作负载的普通配置。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_cciv2_config_map }

fields:
  - name: k8sManifest
    type: map(any)
    required: true
    description:
      en: The ConfigMap as a native Kubernetes object.
      zh: ConfigMap 的 Kubernetes 原生对象定义。
    rule:
      en: When you update the stack, it is best not to change `metadata.name` or `metadata.labels`.
      zh: 更新堆栈时，建议不要修改 `metadata.name` 和 `metadata.labels`。

  - name: namespace
    type: string
    typeName: HuaweiCloud.CCI.Namespace.Name
    references: CCI.Namespace
    required: true
    description:
      en: The name of the `CCI.Namespace` that the ConfigMap goes in.
      zh: ConfigMap 所在命名空间（`CCI.Namespace`）的名称。
    advisory:
      pattern: ^[a-z][a-z0-9-]*$

outputs:
  - name: refName
    type: string
    description:
      en: The ConfigMap's name.
      zh: ConfigMap 的名称。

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
      en: Settings for a web application
      zh: Web 应用的配置
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        log-level:
          type: string
          default: info
          description: How much to log
        namespace:
          type: string
          default: shop
          description: Name of an existing CCI namespace

      node_templates:
        settings:
          type: HuaweiCloud.CCI.ConfigMap
          properties:
            namespace: { get_input: namespace }
            k8sManifest:
              apiVersion: v1
              kind: ConfigMap
              metadata:
                name: web-settings
              data:
                LOG_LEVEL: { get_input: log-level }

      outputs:
        settings-name:
          value: { get_attribute: [settings, refName] }

sources:
  - https://support.huaweicloud.com/tr-aos/cci-configmap.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/cci-configmap.html
