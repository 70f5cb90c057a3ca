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

sources:
  - https://support.huaweicloud.com/tr-aos/apm-pinpoint.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/apm-pinpoint.html
  - https://support.huaweicloud.com/eu/tr-aos/apm-pinpoint.html
  - https://support.huaweicloud.com/tr-aos/aos_01_4156.html
