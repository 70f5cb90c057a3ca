name: CCI.Job
kind: element
service: CCI

summary:
  en: Creates a Job, a task that runs to completion, on Cloud Container Instance.
  zh: 在云容器实例中创建一次性任务（Job）。

fields:
  - name: k8sManifest
    type: map(any)
    required: true
    description:
      en: The Job as a native Kubernetes object.
      zh: Job 的 Kubernetes 原生对象定义。
    rule:
      en: It cannot be empty. Public images are recommended. When you update the stack, it is best not to change `metadata.name` or `metadata.labels`.
      zh: 不能为空。建议使用公开镜像。更新堆栈时，建议不要修改 `metadata.name` 和 `metadata.labels`。

  - name: namespace
    type: string
    typeName: HuaweiCloud.CCI.Namespace.Name
    references: CCI.Namespace
    required: true
    description:
      en: The name of the `CCI.Namespace` that the Job goes in.
      zh: Job 所在命名空间（`CCI.Namespace`）的名称。
    constraints: { maxLength: 63 }
    advisory:
      pattern: ^[a-z][a-z0-9-]*$

outputs:
  - name: refID
    type: string
    description:
      en: The Job's ID.
      zh: Job 的 ID。

  - name: refName
    type: string
    description:
      en: The Job's name.
      zh: Job 的名称。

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
      en: A task that runs once
      zh: 只运行一次的任务
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        namespace:
          type: string
          default: shop
          description: Name of an existing CCI namespace

      node_templates:
        job:
          type: HuaweiCloud.CCI.Job
          properties:
            namespace: { get_input: namespace }
            k8sManifest:
              apiVersion: batch/v1
              kind: Job
              metadata:
                name: report
              spec:
                backoffLimit: 2
                template:
                  spec:
                    restartPolicy: Never
                    containers:
                      - name: report
                        image: busybox:stable
                        command: [echo, done]
                        resources:
                          requests: { cpu: 500m, memory: 1Gi }
                          limits: { cpu: 500m, memory: 1Gi }

      outputs:
        job-name:
          value: { get_attribute: [job, refName] }

sources:
  - https://support.huaweicloud.com/tr-aos/cci-job.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/cci-job.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cci-job.html
