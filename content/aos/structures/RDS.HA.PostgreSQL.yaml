name: RDS.HA.PostgreSQL
kind: structure
service: RDS
unmarkedLists: true

fields:
  - name: replicationMode
    type: string
    required: true
    constraints: { values: [async, sync] }

  - name: enable
    type: string
    required: true
    constraints: { values: ['true', 'false'] }

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-rds-ha-postgresql.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-rds-ha-postgresql.html
