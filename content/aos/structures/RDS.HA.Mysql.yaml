name: RDS.HA.Mysql
kind: structure
service: RDS
unmarkedLists: true

fields:
  - name: replicationMode
    type: string
    required: true
    constraints: { values: [async, semisync] }

  - name: enable
    type: string
    required: true
    constraints: { values: ['true', 'false'] }

sources:
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/datatypes-rds-ha-mysql.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/datatypes-rds-ha-mysql.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-rds-ha-mysql.html
