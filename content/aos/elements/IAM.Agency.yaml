name: IAM.Agency
kind: element
service: IAM

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_identity_agency }

fields:
  - name: trustDomainName
    type: string
    required: true
    constraints: { minLength: 1, maxLength: 64 }
    advisory:
      pattern: ^[A-Za-z0-9-]+$

  - name: roles
    type: list(object)
    structure: IAM.Agency.Role
    required: true

  - name: name
    type: string
    required: false
    constraints: { minLength: 1, maxLength: 64 }
    advisory:
      pattern: ^[A-Za-z0-9_-]+$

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
  - https://support.huaweicloud.com/tr-aos/iam-agency.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/iam-agency.html
  - https://support.huaweicloud.com/eu/tr-aos/iam-agency.html
