name: PostgreSQL.DataStore
kind: structure
service: RDS
unmarkedLists: true

summary:
  en: The engine and version of an `RDS.PostgreSQL` instance.
  zh: '`RDS.PostgreSQL` 实例的数据库引擎及版本。'

fields:
  - name: dbtype
    type: string
    required: true
    description:
      en: The database engine.
      zh: 数据库引擎。
    constraints: { values: [PostgreSQL] }

  - name: version
    type: string
    required: true
    description:
      en: The engine's version.
      zh: 数据库引擎的版本。
    rule:
      en: Huawei lists `11`, `10`, `9.6`, `9.5` and `1.0`, but marks the list as disabled and uses `10.0` in its sample, so it is not checked.
      zh: 华为文档列出 `11`、`10`、`9.6`、`9.5` 和 `1.0`，但该约束标为停用，样例也使用了 `10.0`，因此不做检查。

sources:
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-postgresql-datastore.html
  - https://support.huaweicloud.com/tr-aos/datatypes-postgresql-datastore.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-postgresql-datastore.html
