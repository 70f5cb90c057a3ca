name: APM.AutoscalerAction
kind: structure
service: APM
unmarkedLists: true

fields:
  - name: type
    type: string
    required: true
    constraints: { values: [scale_out_k8s, scale_in_k8s] }

  - name: parameters
    type: object
    structure: APM.AutoscalerActionParameters
    required: true

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-apm-autoscaleraction.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-apm-autoscaleraction.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-apm-autoscaleraction.html
