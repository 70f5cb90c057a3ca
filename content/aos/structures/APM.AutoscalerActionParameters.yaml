name: APM.AutoscalerActionParameters
kind: structure
service: APM
unmarkedLists: true

summary:
  en: How far a scaling action goes.
  zh: 伸缩动作的参数。

fields:
  - name: scaleUnit
    type: integer
    required: true
    description:
      en: The number of instances to add or remove each time.
      zh: 每次增加或减少的实例数。
    constraints: { min: 1, max: 100 }

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-apm-autoscaleractionparameters.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-apm-autoscaleractionparameters.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-apm-autoscaleractionparameters.html
