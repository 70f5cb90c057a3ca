name: MySQL.DataBase
kind: structure
service: RDS
unmarkedLists: true

fields:
  - name: name
    type: string
    required: true

  - name: characterSet
    type: string
    required: true

  - name: collate
    type: string
    required: true

sources:
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-mysql-database.html
  - https://support.huaweicloud.com/tr-aos/datatypes-mysql-database.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-mysql-database.html
