name: MySQL.DBLinkedUser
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

  - name: userDatabase
    type: list(object)
    structure: MySQL.UserDatabase
    required: false

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-mysql-dblinkeduser.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-mysql-dblinkeduser.html
  - https://huaweicloud.com/guide/productsdesc-bms_f3546147278a78369fdb72b5f679543bsupport1
