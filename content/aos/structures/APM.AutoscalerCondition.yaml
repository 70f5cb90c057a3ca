name: APM.AutoscalerCondition
kind: structure
service: APM
unmarkedLists: true

fields:
  - name: evaluationPeriods
    type: integer
    required: true
    constraints: { values: [1, 2, 3, 4, 5] }

  - name: metricUnit
    type: string
    required: true
    constraints: { values: [Percent] }

  - name: period
    type: integer
    required: true
    constraints: { values: [60, 300, 900, 3600] }

  - name: metricOperation
    type: string
    required: true
    constraints: { values: ['>', <] }

  - name: metricThreshold
    type: number
    required: true
    constraints: { min: 0, max: 100 }

  - name: metricNamespace
    type: string
    required: true
    constraints: { values: [PAAS.CONTAINER] }

  - name: statistic
    type: string
    required: true
    constraints: { values: [average] }

  - name: metricName
    type: string
    required: true
    constraints: { values: [cpuUsage, memUsage] }

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-apm-autoscalercondition.html
