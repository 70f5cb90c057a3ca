name: RDS.MySQL.DataBase
kind: element
service: RDS

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_rds_mysql_database }

fields:
  - name: instanceId
    type: string
    references: RDS.MySQL
    required: true

  - name: dataBase
    type: object
    structure: MySQL.DataBase
    required: true
    default: { characterSet: utf8, name: unset, collate: utf8_general_ci }

outputs:
  - name: refName
    type: string

relationships:
  - { kind: ConnectsTo, target: RDS.MySQL }
  - { kind: ConnectsTo, target: RDS.PostgreSQL }
  - { kind: DependsOn, target: RDS.MySQL.DataBase }
requirementNames: [instanceId]

sources:
  - https://support.huaweicloud.com/tr-aos/rds-mysql-database.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/rds-mysql-database.html
  - https://support.huaweicloud.com/eu/tr-aos/rds-mysql-database.html
  - https://huaweicloud.com/guide/productsdesc-bms_f3546147278a78369fdb72b5f679543bsupport1
