name: APM.AutoScaler
kind: element
service: APM

fields:
  - name: name
    type: string
    required: true
    constraints:
      minLength: 1
      maxLength: 64
      pattern: ^[a-zA-Z][0-9a-zA-Z-_]*$

  - name: maxInstances
    type: integer
    required: true
    default: 10
    constraints: { min: 1, max: 1000 }

  - name: appName
    type: string
    references: CCE.Deployment
    required: true
    default: ''

  - name: rules
    type: list(object)
    structure: APM.AutoscalerRule
    required: true

  - name: cooldownTime
    type: integer
    required: true
    default: 60
    constraints: { min: 0, max: 86400 }

  - name: minInstances
    type: integer
    required: true
    default: 1
    constraints: { min: 1, max: 1000 }

  - name: type
    type: string
    required: true
    default: app
    constraints: { values: [app] }

  - name: clusterId
    type: string
    typeName: HuaweiCloud.CCE.Cluster.Id
    references: CCE.Cluster
    required: false
    constraints: { maxLength: 64 }

outputs:
  - name: refID
    type: string

  - name: refName
    type: string

relationships:
  - { kind: ContainedIn, target: CCE.Cluster }
  - { kind: ConnectsTo, target: CCE.Deployment }
  - { kind: ConnectsTo, target: ServiceStage.StatelessApplication }

sources:
  - https://support.huaweicloud.com/tr-aos/apm-autoscaler.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/apm-autoscaler.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/apm-autoscaler.html
  - https://support.huaweicloud.com/eu/tr-aos/apm-autoscaler.html
