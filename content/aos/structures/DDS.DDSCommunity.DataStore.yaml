name: DDS.DDSCommunity.DataStore
kind: structure
service: DDS
unmarkedLists: true

summary:
  en: The engine and version of a DDS instance.
  zh: DDS 实例的数据库引擎及版本。

fields:
  - name: storageEngine
    type: string
    required: true
    description:
      en: The engine that stores the data.
      zh: 存储引擎。
    constraints: { values: [wiredTiger] }

  - name: dbtype
    type: string
    required: true
    description:
      en: The database engine.
      zh: 数据库引擎。
    constraints: { values: [DDS-Community] }

  - name: version
    type: string
    required: true
    description:
      en: The engine's version.
      zh: 数据库引擎的版本。
    rule:
      en: Huawei lists `4.0`, `3.4` and `3.2` (its prose has `3.0` for `3.4`), but marks the list as disabled, so it is not checked.
      zh: 华为文档列出 `4.0`、`3.4` 和 `3.2`（正文中以 `3.0` 代替 `3.4`），但该约束标为停用，因此不做检查。

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-dds-ddscommunity-datastore.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-dds-ddscommunity-datastore.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-dds-ddscommunity-datastore.html
