name: RDS.HA
kind: structure
service: RDS
unmarkedLists: true

fields:
  - name: enable
    type: string
    required: true
    constraints: { values: ['true', 'false'] }

sources:
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-rds-ha.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-rds-ha.html
