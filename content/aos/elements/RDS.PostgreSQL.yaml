name: RDS.PostgreSQL
kind: element
service: RDS

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_rds_instance }

coverage:
  fields: partial
  outputs: partial
  relationships: none
  note:
    en: Only some of the properties and outputs in Huawei's documentation were seen, so there may be more. Its list of relationships was not seen.
    zh: 华为文档中的属性和输出只见到一部分，实际可能更多。未见到关联关系列表。

fields:
  - name: backupStrategy
    type: object
    structure: RDS.BackupStrategy
    required: true
    default: { keepDays: 0, endTime: '02:00', startTime: '01:00' }

  - name: securityGroupId
    type: string
    typeName: HuaweiCloud.VPC.SecurityGroup.Id
    references: VPC.SecurityGroup
    required: true

  - name: dbRootPassword
    type: string
    typeName: password
    required: true
    sensitive: true
    constraints: { minLength: 8, maxLength: 32 }
    advisory:
      pattern: ^[A-Za-z0-9~!@#%^*_=+?-]+$

  - name: volume
    type: object
    structure: RDS.Volume
    required: true
    default: { volumetype: COMMON, size: 100 }

  - name: name
    type: string
    required: false
    default: ''
    constraints: { minLength: 4, maxLength: 64 }
    advisory:
      pattern: ^[A-Za-z][A-Za-z0-9_-]*$

  - name: dbPort
    type: integer
    required: false
    default: 5432
    constraints: { min: 2100, max: 9500 }

  - name: paramsGroupId
    type: string
    typeName: HuaweiCloud.RDS.ParamsGroup.Id
    required: false

  - name: slaveAvailabilityZone
    type: string
    typeName: HuaweiCloud.ECS.AvailabilityZone.Name
    required: false

  - name: subnetId
    references: VPC.Subnet

  - name: vpcId
    type: string
    references: VPC.VPC
    inferred: true

  - name: dataStore
    type: object
    structure: PostgreSQL.DataStore
    inferred: true

  - name: HA
    type: object
    structure: RDS.HA.PostgreSQL
    inferred: true

  - name: flavor
    inferred: true

  - name: availabilityZone
    inferred: true

outputs:
  - name: refID
    type: string

  - name: refIP
    type: string

  - name: chargeMode
    type: string

  - name: refPort
    type: integer

sources:
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/rds-postgresql.html
  - https://support.huaweicloud.com/tr-aos/rds-postgresql.html
  - https://support.huaweicloud.com/eu/tr-aos/rds-postgresql.html
  - https://huaweicloud.com/guide/productsdesc-bms_1378bd88c7a734f9e3886697a48dc588support1
  - https://huaweicloud.com/guide/productsdesc-bms_1378bd88c7a734f9e3886697a48dc588support3
  - https://huaweicloud.com/s/Jea4r-iejeWkp-aVsOaNruW5s-WPsCAl/t_30_p_1/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
