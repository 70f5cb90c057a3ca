name: RDS.MySQL.DataBase
kind: element
service: RDS

summary:
  en: Creates a database inside an RDS instance.
  zh: 在 RDS 实例中创建数据库。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_rds_mysql_database }

fields:
  - name: instanceId
    type: string
    references: RDS.MySQL
    required: true
    description:
      en: The ID of the RDS instance.
      zh: RDS 实例的 ID。
    rule:
      en: Write an existing instance's ID, or use `get_reference` on an RDS element.
      zh: 可直接填写已有实例的 ID，或用 `get_reference` 引用 RDS 元素。

  - name: dataBase
    type: object
    structure: MySQL.DataBase
    required: true
    default: { characterSet: utf8, name: unset, collate: utf8_general_ci }
    description:
      en: The database to create.
      zh: 要创建的数据库。

outputs:
  - name: refName
    type: string
    description:
      en: The database's name.
      zh: 数据库的名称。

relationships:
  - { kind: ConnectsTo, target: RDS.MySQL }
  - { kind: ConnectsTo, target: RDS.PostgreSQL }
  - { kind: DependsOn, target: RDS.MySQL.DataBase }
requirementNames: [instanceId]

samples:
  - title:
      en: A database in an existing instance
      zh: 在已有实例中创建数据库
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        mysql-id:
          type: string
          default: 00000000-0000-0000-0000-000000000000
          description: Replace with the ID of your RDS instance

      node_templates:
        database:
          type: HuaweiCloud.RDS.MySQL.DataBase
          properties:
            instanceId: { get_input: mysql-id }
            dataBase:
              name: shop
              characterSet: utf8
              collate: utf8_general_ci

      outputs:
        database-name:
          value: { get_attribute: [database, refName] }

sources:
  - https://support.huaweicloud.com/tr-aos/rds-mysql-database.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/rds-mysql-database.html
  - https://support.huaweicloud.com/eu/tr-aos/rds-mysql-database.html
  - https://huaweicloud.com/guide/productsdesc-bms_f3546147278a78369fdb72b5f679543bsupport1
