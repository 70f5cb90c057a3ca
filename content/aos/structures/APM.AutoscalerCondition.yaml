name: APM.AutoscalerCondition
kind: structure
service: APM
unmarkedLists: true

summary:
  en: Compares a metric with a threshold to decide when to scale.
  zh: 把指标与阈值比较，判断何时伸缩。

fields:
  - name: evaluationPeriods
    type: integer
    required: true
    description:
      en: For how many consecutive periods the comparison must be true.
      zh: 条件须连续满足的周期数。
    constraints: { values: [1, 2, 3, 4, 5] }

  - name: metricUnit
    type: string
    required: true
    description:
      en: The unit that the metric is measured in.
      zh: 指标的单位。
    constraints: { values: [Percent] }

  - name: period
    type: integer
    required: true
    description:
      en: The length of a period, in seconds.
      zh: 统计周期，单位为秒。
    constraints: { values: [60, 300, 900, 3600] }

  - name: metricOperation
    type: string
    required: true
    description:
      en: Whether the metric must be above or below the threshold.
      zh: 指标须高于还是低于阈值。
    constraints: { values: ['>', <] }

  - name: metricThreshold
    type: number
    required: true
    description:
      en: The percentage to compare with.
      zh: 用于比较的阈值（百分比）。
    constraints: { min: 0, max: 100 }
    rule:
      en: 'Use a whole number: Huawei asks for one, even though it types the field as a float.'
      zh: 请使用整数：该字段虽为浮点型，华为文档却要求取整数。

  - name: metricNamespace
    type: string
    required: true
    description:
      en: The namespace that the metric is published in.
      zh: 指标所属的命名空间。
    constraints: { values: [PAAS.CONTAINER] }

  - name: statistic
    type: string
    required: true
    description:
      en: The statistic taken over each period.
      zh: 每个周期内的统计方式。
    constraints: { values: [average] }

  - name: metricName
    type: string
    required: true
    description:
      en: Whether to measure the use of CPU or of memory.
      zh: 监控 CPU 使用率还是内存使用率。
    constraints: { values: [cpuUsage, memUsage] }

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-apm-autoscalercondition.html
