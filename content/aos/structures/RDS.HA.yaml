name: RDS.HA
kind: structure
service: RDS
unmarkedLists: true

summary:
  en: Says whether an RDS instance has a standby.
  zh: RDS 实例是否采用主备部署。

fields:
  - name: enable
    type: string
    required: true
    description:
      en: Whether to create a primary/standby pair.
      zh: 是否创建主备实例。
    constraints: { values: ['true', 'false'] }
    rule:
      en: Put the value in quotes, as it is a string. Use `"true"` with an HA flavor, and `"false"` with any other.
      zh: 取值是字符串，须加引号。HA 规格须设为 `"true"`，其他规格须设为 `"false"`。

sources:
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-rds-ha.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-rds-ha.html
