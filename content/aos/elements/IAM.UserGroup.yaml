name: IAM.UserGroup
kind: element
service: IAM

summary:
  en: Creates a group of IAM users, and grants it roles.
  zh: 创建 IAM 用户组并为其授权。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_identity_group }

fields:
  - name: name
    type: string
    required: true
    description:
      en: The user group's name.
      zh: 用户组的名称。
    constraints: { minLength: 1, maxLength: 64 }
    advisory:
      pattern: ^[A-Za-z0-9-]+$
    rule:
      en: The English edition allows letters and digits only.
      zh: 英文版文档只允许字母和数字。

  - name: roles
    type: list(object)
    structure: IAM.Agency.Role
    required: true
    description:
      en: What the group's members are allowed to do.
      zh: 授予用户组的角色。

  - name: description
    type: string
    required: false
    description:
      en: Your own description of the user group.
      zh: 用户组的描述信息。
    constraints: { maxLength: 255 }

outputs:
  - name: refID
    type: string
    description:
      en: The user group's ID.
      zh: 用户组的 ID。

  - name: refName
    type: string
    description:
      en: The user group's name.
      zh: 用户组的名称。

relationships: []

samples:
  - title:
      en: A group with a role in this project
      zh: 拥有当前项目中一个角色的用户组
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        role-id:
          type: string
          default: 00000000-0000-0000-0000-000000000000
          description: Replace with the ID of your role

      node_templates:
        developers:
          type: HuaweiCloud.IAM.UserGroup
          properties:
            name: developers
            description: People who deploy to this project
            roles:
              - roleId: { get_input: role-id }
                projectId: { get_input: HuaweiCloud.ProjectId }

      outputs:
        developers-id:
          value: { get_attribute: [developers, refID] }

sources:
  - https://support.huaweicloud.com/tr-aos/iam-userGroup.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/iam-userGroup.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/iam-userGroup.html
  - https://support.huaweicloud.com/eu/tr-aos/iam-userGroup.html
