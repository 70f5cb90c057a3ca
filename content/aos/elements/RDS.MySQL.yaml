name: RDS.MySQL
kind: element
service: RDS

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_rds_instance }

coverage:
  fields: partial
  outputs: none
  relationships: none
  note:
    en: Only some of the properties in Huawei's documentation were seen, so there may be more. Its lists of outputs and relationships were not seen.
    zh: 华为文档中的属性只见到一部分，实际可能更多。未见到输出和关联关系列表。

fields:
  - name: availabilityZone
    type: string
    typeName: HuaweiCloud.ECS.AvailabilityZone.Name
    required: true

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
    default: 3306
    constraints: { min: 2100, max: 9500 }

  - name: dataBase
    type: object
    structure: MySQL.DataBase
    default: { characterSet: utf8, name: unset, collate: utf8_general_ci }

  - name: paramsGroupId
    type: string
    typeName: HuaweiCloud.RDS.ParamsGroup.Id

  - name: securityGroupId
    type: string
    typeName: HuaweiCloud.VPC.SecurityGroup.Id
    references: VPC.SecurityGroup

  - name: dbUser
    type: object
    structure: MySQL.DBUser
    default: { userPassword: unset, name: unset }

  - name: slaveAvailabilityZone
    type: string
    typeName: HuaweiCloud.ECS.AvailabilityZone.Name
    required: false

  - name: dataStore
    type: object
    structure: MySQL.DataStore
    inferred: true

  - name: vpcId
    type: string
    references: VPC.VPC
    inferred: true

  - name: dbRootPassword
    type: string
    sensitive: true
    inferred: true

  - name: volume
    type: object
    structure: RDS.Volume
    inferred: true

  - name: backupStrategy
    type: object
    structure: RDS.BackupStrategy
    inferred: true

  - name: subnetId
    type: string
    references: VPC.Subnet
    inferred: true

  - name: flavor
    inferred: true

  - name: HA
    type: object
    structure: RDS.HA.Mysql
    inferred: true

sources:
  - https://support.huaweicloud.com/tr-aos/rds-mysql.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/rds-mysql.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/rds-mysql.html
  - https://huaweicloud.com/guide/productsdesc-bms_9a3f8416042c24326e71e76087d0692asupport2
  - https://www.huaweicloud.com/s/JeW8ueaAp-S6keacjeWKoeWZqCU/t_30_p_5/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
