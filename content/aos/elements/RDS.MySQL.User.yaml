name: RDS.MySQL.User
kind: element
service: RDS

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_rds_mysql_account }

fields:
  - name: instanceId
    type: string
    references: RDS.MySQL
    required: true

  - name: dbUser
    type: object
    structure: MySQL.DBLinkedUser
    required: true
    default: { userPassword: unset, name: unset }

outputs:
  - name: refName
    type: string

relationships:
  - { kind: ConnectsTo, target: RDS.MySQL }
  - { kind: ConnectsTo, target: RDS.PostgreSQL }
  - { kind: DependsOn, target: RDS.MySQL.DataBase }
  - { kind: DependsOn, target: RDS.MySQL.User }

sources:
  - https://support.huaweicloud.com/tr-aos/rds-mysql-user.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/rds-mysql-user.html
  - https://support.huaweicloud.com/eu/tr-aos/rds-mysql-user.html
