name: PostgreSQL.DataStore
kind: structure
service: RDS
unmarkedLists: true

fields:
  - name: dbtype
    type: string
    required: true
    constraints: { values: [PostgreSQL] }

  - name: version
    type: string
    required: true

sources:
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-postgresql-datastore.html
  - https://support.huaweicloud.com/tr-aos/datatypes-postgresql-datastore.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-postgresql-datastore.html
