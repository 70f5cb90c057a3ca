name: IAM.Agency
kind: element
service: IAM

summary:
  en: Lets another account act in yours, with the roles that you choose.
  zh: 创建委托，允许其他账号以指定角色操作本账号的资源。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_identity_agency }

fields:
  - name: trustDomainName
    type: string
    required: true
    description:
      en: The name of the account that you trust.
      zh: 被委托方的账号名。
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
      en: What the other account is allowed to do.
      zh: 授予被委托方的角色。

  - name: name
    type: string
    required: false
    description:
      en: The agency's name.
      zh: 委托的名称。
    constraints: { minLength: 1, maxLength: 64 }
    advisory:
      pattern: ^[A-Za-z0-9_-]+$
    rule:
      en: The English edition allows letters and digits only.
      zh: 英文版文档只允许字母和数字。

  - name: description
    type: string
    required: false
    description:
      en: Your own description of the agency.
      zh: 委托的描述信息。
    constraints: { maxLength: 255 }

outputs:
  - name: refID
    type: string
    description:
      en: The agency's ID.
      zh: 委托的 ID。

  - name: refName
    type: string
    description:
      en: The agency's name.
      zh: 委托的名称。

relationships: []

samples:
  - title:
      en: Delegate a role in this project
      zh: 委托当前项目中的一个角色
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        trusted-account:
          type: string
          default: example-partner
          description: The account to trust
        role-id:
          type: string
          default: 00000000-0000-0000-0000-000000000000
          description: Replace with the ID of your role

      node_templates:
        agency:
          type: HuaweiCloud.IAM.Agency
          properties:
            name: operations-partner
            description: Lets a partner operate one project
            trustDomainName: { get_input: trusted-account }
            roles:
              - roleId: { get_input: role-id }
                projectId: { get_input: HuaweiCloud.ProjectId }

      outputs:
        agency-id:
          value: { get_attribute: [agency, refID] }

sources:
  - https://support.huaweicloud.com/tr-aos/iam-agency.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/iam-agency.html
  - https://support.huaweicloud.com/eu/tr-aos/iam-agency.html
