name: MySQL.UserDatabase
kind: structure
service: RDS
unmarkedLists: true

fields:
  - name: name
    type: string
    required: true

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-mysql-userdatabase.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-mysql-userdatabase.html
