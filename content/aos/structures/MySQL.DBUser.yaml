name: MySQL.DBUser
kind: structure
service: RDS
unmarkedLists: true

fields:
  - name: name
    type: string
    required: true

  - name: userPassword
    type: string
    typeName: password
    required: true
    sensitive: true
    constraints: { minLength: 8, maxLength: 32 }
    advisory:
      pattern: ^[A-Za-z0-9~!@#%^*_=+?-]+$

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-mysql-dbuser.html
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/datatypes-mysql-dbuser.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-mysql-dbuser.html
