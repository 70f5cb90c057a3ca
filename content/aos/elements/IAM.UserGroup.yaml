name: IAM.UserGroup
kind: element
service: IAM

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_identity_group }

fields:
  - name: name
    type: string
    required: true
    constraints: { minLength: 1, maxLength: 64 }
    advisory:
      pattern: ^[A-Za-z0-9-]+$

  - name: roles
    type: list(object)
    structure: IAM.Agency.Role
    required: true

  - name: description
    type: string
    required: false
    constraints: { maxLength: 255 }

outputs:
  - name: refID
    type: string

  - name: refName
    type: string

relationships: []

sources:
  - https://support.huaweicloud.com/tr-aos/iam-userGroup.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/iam-userGroup.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/iam-userGroup.html
  - https://support.huaweicloud.com/eu/tr-aos/iam-userGroup.html
