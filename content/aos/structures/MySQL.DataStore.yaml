name: MySQL.DataStore
kind: structure
service: RDS
unmarkedLists: true

summary:
  en: The engine and version of an `RDS.MySQL` instance.
  zh: '`RDS.MySQL` 实例的数据库引擎及版本。'

fields:
  - name: dbtype
    type: string
    required: true
    description:
      en: The database engine.
      zh: 数据库引擎。
    constraints: { values: [MySQL] }

  - name: version
    type: string
    required: true
    description:
      en: The engine's version.
      zh: 数据库引擎的版本。
    rule:
      en: Huawei lists `5.6`, `5.7` and `8.0`, but marks the list as disabled and uses `5.7.21` in samples, so it is not checked.
      zh: 华为文档列出 `5.6`、`5.7` 和 `8.0`，但该约束标为停用，样例也使用了 `5.7.21`，因此不做检查。

sources:
  - https://www.huaweicloud.com/guide/productsdesc-bms_97eebd8c4bb2822bc8ce9960689340f6support0
