name: MySQL.DataBase
kind: structure
service: RDS
unmarkedLists: true

summary:
  en: A MySQL database to create, with its character set.
  zh: 要创建的 MySQL 数据库及其字符集。

fields:
  - name: name
    type: string
    required: true
    description:
      en: The database's name.
      zh: 数据库的名称。
    rule:
      en: MySQL must accept it, and `mysql`, `information_schema` and `performance_schema` are taken. If it is empty, no database is created.
      zh: 须符合 MySQL 的命名要求，且不能是 `mysql`、`information_schema` 或 `performance_schema`；为空则不创建数据库。

  - name: characterSet
    type: string
    required: true
    description:
      en: The character set. It must be one that RDS supports.
      zh: 字符集，须为 RDS 支持的取值。

  - name: collate
    type: string
    required: true
    description:
      en: The rules for sorting and comparing text. They must be ones that RDS supports.
      zh: 排序规则，须为 RDS 支持的取值。

sources:
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-mysql-database.html
  - https://support.huaweicloud.com/tr-aos/datatypes-mysql-database.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-mysql-database.html
