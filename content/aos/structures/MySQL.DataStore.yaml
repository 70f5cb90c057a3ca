name: MySQL.DataStore
kind: structure
service: RDS
unmarkedLists: true

fields:
  - name: dbtype
    type: string
    required: true
    constraints: { values: [MySQL] }

  - name: version
    type: string
    required: true

sources:
  - https://www.huaweicloud.com/guide/productsdesc-bms_97eebd8c4bb2822bc8ce9960689340f6support0
