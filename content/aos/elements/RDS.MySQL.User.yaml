name: RDS.MySQL.User
kind: element
service: RDS

summary:
  en: Creates a database account in an RDS instance.
  zh: 在 RDS 实例中创建数据库账号。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_rds_mysql_account }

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

  - name: dbUser
    type: object
    structure: MySQL.DBLinkedUser
    required: true
    default: { userPassword: unset, name: unset }
    description:
      en: The account to create, and the databases that it can use.
      zh: 要创建的账号及其可访问的数据库。

outputs:
  - name: refName
    type: string
    description:
      en: The account's name.
      zh: 账号的名称。

relationships:
  - { kind: ConnectsTo, target: RDS.MySQL }
  - { kind: ConnectsTo, target: RDS.PostgreSQL }
  - { kind: DependsOn, target: RDS.MySQL.DataBase }
  - { kind: DependsOn, target: RDS.MySQL.User }

samples:
  - title:
      en: An account for one database
      zh: 只能访问一个数据库的账号
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        mysql-id:
          type: string
          default: 00000000-0000-0000-0000-000000000000
          description: Replace with the ID of your RDS instance
        app-password:
          type: password
          description: Password that the application uses

      node_templates:
        database:
          type: HuaweiCloud.RDS.MySQL.DataBase
          properties:
            instanceId: { get_input: mysql-id }
            dataBase:
              name: shop
              characterSet: utf8
              collate: utf8_general_ci

        account:
          type: HuaweiCloud.RDS.MySQL.User
          properties:
            instanceId: { get_input: mysql-id }
            dbUser:
              name: shopapp
              userPassword: { get_input: app-password }
              userDatabase:
                - name: shop
          requirements:
            - dependency: { node: database }

      outputs:
        account-name:
          value: { get_attribute: [account, refName] }

sources:
  - https://support.huaweicloud.com/tr-aos/rds-mysql-user.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/rds-mysql-user.html
  - https://support.huaweicloud.com/eu/tr-aos/rds-mysql-user.html
