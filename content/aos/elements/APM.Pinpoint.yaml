name: APM.Pinpoint
kind: element
service: APM
aliases: [APM.PinPoint]
policy: true

summary:
  en: Traces the calls of Java applications with a Pinpoint probe.
  zh: 使用 Pinpoint 探针跟踪 Java 应用的调用链。
description:
  en: 'This is a [policy](guide:policies): write it under `policies` and name the applications in `targets`. Huawei also spells it `PinPoint`, and the checker accepts both.'
  zh: 这是一种[策略](guide:policies)：写在 `policies` 下，并在 `targets` 中列出应用。华为文档中也写作 `PinPoint`，检查器两种写法都接受。

fields:
  - name: name
    type: string
    required: true
    description:
      en: The probe's name.
      zh: 探针的名称。
    constraints:
      pattern: ^[a-zA-Z][0-9a-zA-Z-_]*$

outputs: []

relationships: []

samples:
  - title:
      en: Trace a Java workload
      zh: 跟踪 Java 工作负载的调用链
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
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
              spec:
                selector:
                  matchLabels: { app: web }
                template:
                  metadata:
                    labels: { app: web }
                  spec:
                    containers:
                      - name: web
                        image: tomcat:9

      policies:
        tracing:
          type: HuaweiCloud.APM.Pinpoint
          properties:
            name: shop-tracing
          targets: [web]

sources:
  - https://support.huaweicloud.com/tr-aos/apm-pinpoint.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/apm-pinpoint.html
  - https://support.huaweicloud.com/eu/tr-aos/apm-pinpoint.html
  - https://support.huaweicloud.com/tr-aos/aos_01_4156.html
