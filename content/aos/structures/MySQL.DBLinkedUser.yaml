name: MySQL.DBLinkedUser
kind: structure
service: RDS
unmarkedLists: true

summary:
  en: The account that `RDS.MySQL.User` creates, with its access to databases.
  zh: '`RDS.MySQL.User` 创建的账号及其数据库权限。'

fields:
  - name: name
    type: string
    required: true
    description:
      en: The account's name.
      zh: 账号的名称。
    rule:
      en: MySQL must accept it, and `root`, `rdsadmin`, `rdsbackup` and `rdsrepl` are taken. If it is empty, no account is created.
      zh: 须符合 MySQL 的命名要求，且不能是 `root`、`rdsadmin`、`rdsbackup` 或 `rdsrepl`；为空则不创建账号。

  - name: userPassword
    type: string
    typeName: password
    required: true
    sensitive: true
    description:
      en: The account's password.
      zh: 账号的密码。
    constraints: { minLength: 8, maxLength: 32 }
    advisory:
      pattern: ^[A-Za-z0-9~!@#%^*_=+?-]+$
    rule:
      en: Pass it with `get_input`, never as a literal. The service rejects weak passwords.
      zh: 须通过 `get_input` 传入，不能直接写在模板中。弱密码会被拒绝。

  - name: userDatabase
    type: list(object)
    structure: MySQL.UserDatabase
    required: false
    description:
      en: The databases that the account is given access to.
      zh: 授权给该账号的数据库。

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-mysql-dblinkeduser.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-mysql-dblinkeduser.html
  - https://huaweicloud.com/guide/productsdesc-bms_f3546147278a78369fdb72b5f679543bsupport1
