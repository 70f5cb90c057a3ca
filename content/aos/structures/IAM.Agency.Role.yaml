name: IAM.Agency.Role
kind: structure
service: IAM
unmarkedLists: true

summary:
  en: Grants roles in certain projects, or everywhere.
  zh: 在指定项目或全局范围内授予角色。

fields:
  - name: roleId
    type: string
    required: true
    description:
      en: The IDs of the roles.
      zh: 角色的 ID。
    rule:
      en: Separate them with `,`.
      zh: 多个 ID 用 `,` 分隔。

  - name: projectId
    type: string
    required: false
    description:
      en: The IDs of the projects that the roles are for.
      zh: 角色生效的项目的 ID。
    rule:
      en: Separate them with `,`. Omit it to grant the roles globally.
      zh: 多个 ID 用 `,` 分隔；不设置表示全局授权。

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-iam-agency-role.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-iam-agency-role.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-iam-agency-role.html
