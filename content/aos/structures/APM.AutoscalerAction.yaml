name: APM.AutoscalerAction
kind: structure
service: APM
unmarkedLists: true

summary:
  en: A change in the number of instances, made by a scaling rule.
  zh: 伸缩规则触发后执行的动作。

fields:
  - name: type
    type: string
    required: true
    description:
      en: '`scale_out_k8s` adds instances, and `scale_in_k8s` removes some.'
      zh: '`scale_out_k8s` 为扩容，`scale_in_k8s` 为缩容。'
    constraints: { values: [scale_out_k8s, scale_in_k8s] }

  - name: parameters
    type: object
    structure: APM.AutoscalerActionParameters
    required: true
    description:
      en: How far to scale.
      zh: 伸缩的幅度。

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-apm-autoscaleraction.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-apm-autoscaleraction.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-apm-autoscaleraction.html
