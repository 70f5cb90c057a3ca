name: DBSS.Instance
kind: element
service: DBSS

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_dbss_instance }

coverage:
  relationships: none
  note:
    en: Huawei's list of relationships was not seen.
    zh: 未见到华为文档中的关联关系列表。

fields:
  - name: name
    type: string
    required: true

  - name: vpcId
    type: string
    typeName: HuaweiCloud.VPC.VPC.Id
    references: VPC.VPC
    required: true

  - name: resourceSpecCode
    type: string
    required: true
    constraints:
      values:
        - dbss.firewall.low
        - dbss.firewall.medium
        - dbss.firewall.high
        - dbss.audit.low
        - dbss.audit.medium
        - dbss.audit.high
        - dbss.desensitization.low
        - dbss.desensitization.medium
        - dbss.desensitization.high
        - dbss.all.low
        - dbss.all.medium
        - dbss.all.high

  - name: securityGroups
    type: list(object)
    structure: ECS.SecurityGroup
    required: true

  - name: nics
    type: list(object)
    structure: ECS.NICS
    required: true
    constraints: { minItems: 1, maxItems: 12 }

  - name: availabilityZone1
    type: string
    typeName: HuaweiCloud.ECS.AvailabilityZone.Name
    required: true

  - name: availabilityZone2
    type: string
    typeName: HuaweiCloud.ECS.AvailabilityZone.Name
    required: true

  - name: hxPassword
    type: string
    typeName: secret
    required: true
    sensitive: true

  - name: comment
    type: string
    required: false

  - name: periodType
    type: string
    typeName: HuaweiCloud.Common.PeriodType
    required: false
    default: month
    constraints: { values: [month, year] }

  - name: periodNum
    typeName: HuaweiCloud.Common.PeriodNum
    required: false
    default: 1

  - name: publicIp
    type: object
    structure: ECS.PublicIP
    required: false
    default: {}

  - name: subscriptionNum
    type: integer
    required: false
    default: 1
    constraints: { values: [1] }

outputs:
  - name: refID
    type: string

sources:
  - https://support.huaweicloud.com/tr-aos/dbss-instance.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/dbss-instance.html
  - https://support.huaweicloud.com/eu/tr-aos/dbss-instance.html
