name: APM.AutoscalerActionParameters
kind: structure
service: APM
unmarkedLists: true

fields:
  - name: scaleUnit
    type: integer
    required: true
    constraints: { min: 1, max: 100 }

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-apm-autoscaleractionparameters.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-apm-autoscaleractionparameters.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-apm-autoscaleractionparameters.html
