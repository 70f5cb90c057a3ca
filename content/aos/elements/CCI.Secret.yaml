name: CCI.Secret
kind: element
service: CCI

summary:
  en: Holds passwords, tokens and keys for Cloud Container Instance workloads in a Secret.
  zh: 创建 Secret，保存云容器实例工作负载的密码、令牌和密钥。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_cciv2_secret }

fields:
  - name: k8sManifest
    type: map(any)
    required: true
    description:
      en: The Secret as a native Kubernetes object, for use in place of the other properties.
      zh: Secret 的 Kubernetes 原生对象定义，可代替其他属性使用。
    rule:
      en: Huawei's sample sets it to `{}` and fills in `data`. When you update the stack, it is best not to change `metadata.name` or `metadata.labels`.
      zh: 华为的样例将其设为 `{}`，内容写在 `data` 中。更新堆栈时，建议不要修改 `metadata.name` 和 `metadata.labels`。

  - name: type
    type: string
    required: true
    default: Opaque
    description:
      en: The Secret's type in Kubernetes.
      zh: Secret 的 Kubernetes 类型。

  - name: namespace
    type: string
    typeName: HuaweiCloud.CCI.Namespace.Name
    references: CCI.Namespace
    required: true
    description:
      en: The name of the `CCI.Namespace` that the Secret goes in.
      zh: Secret 所在命名空间（`CCI.Namespace`）的名称。
    advisory:
      pattern: ^[a-z][a-z0-9-]*$

  - name: data
    type: map(any)
    required: true
    description:
      en: The secret keys and values.
      zh: 敏感数据的键值对。

  - name: name
    type: string
    required: false
    default: ''
    immutable: true
    description:
      en: The Secret's name.
      zh: Secret 的名称。
    constraints:
      maxLength: 25
      pattern: (^$)|(^[a-z]([-a-z0-9]*[a-z0-9])?$)
    advisory: { minLength: 3 }
    rule:
      en: It cannot be renamed later. The Chinese edition excludes lengths of exactly 3 and 25.
      zh: 创建后不可修改。中文版文档不允许长度恰为 3 或 25。

outputs:
  - name: refName
    type: string
    description:
      en: The Secret's name.
      zh: Secret 的名称。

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
      en: A password from an input
      zh: 保存来自输入参数的密码
    description:
      en: The value is encoded as Kubernetes expects for `data`. Whether AOS would encode it for you is unknown.
      zh: 这里按 Kubernetes 对 `data` 的要求对值做了编码；AOS 是否会自动编码尚不清楚。
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        app-password:
          type: password
          description: Password that the application uses
        namespace:
          type: string
          default: shop
          description: Name of an existing CCI namespace

      node_templates:
        credentials:
          type: HuaweiCloud.CCI.Secret
          properties:
            name: web-credentials
            namespace: { get_input: namespace }
            type: Opaque
            k8sManifest: {}
            data:
              password: { base64_encode: { get_input: app-password } }

      outputs:
        credentials-name:
          value: { get_attribute: [credentials, refName] }

sources:
  - https://support.huaweicloud.com/tr-aos/cci-secret.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/cci-secret.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cci-secret.html
