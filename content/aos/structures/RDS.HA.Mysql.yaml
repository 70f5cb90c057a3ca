name: RDS.HA.Mysql
kind: structure
service: RDS
unmarkedLists: true

summary:
  en: Gives an `RDS.MySQL` instance a standby.
  zh: '`RDS.MySQL` 实例的主备配置。'

fields:
  - name: replicationMode
    type: string
    required: true
    description:
      en: How data is replicated to the standby.
      zh: 主备之间的数据复制方式。
    constraints: { values: [async, semisync] }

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
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/datatypes-rds-ha-mysql.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/datatypes-rds-ha-mysql.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-rds-ha-mysql.html
