name: MySQL.UserDatabase
kind: structure
service: RDS
unmarkedLists: true

summary:
  en: Gives a MySQL account access to one database.
  zh: 授权给 MySQL 账号的一个数据库。

fields:
  - name: name
    type: string
    required: true
    description:
      en: The database's name.
      zh: 数据库的名称。

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-mysql-userdatabase.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-mysql-userdatabase.html
