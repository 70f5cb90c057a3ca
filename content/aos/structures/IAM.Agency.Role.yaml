name: IAM.Agency.Role
kind: structure
service: IAM
unmarkedLists: true

fields:
  - name: roleId
    type: string
    required: true

  - name: projectId
    type: string
    required: false

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-iam-agency-role.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-iam-agency-role.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-iam-agency-role.html
