name: APIG.ApiGroup
kind: element
service: APIG

summary:
  en: Creates a group of APIs that are served under one subdomain.
  zh: 创建 API 分组，组内的 API 共用一个子域名。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_api_gateway_group }

fields:
  - name: name
    type: string
    required: true
    description:
      en: The group's name.
      zh: 分组的名称。
    constraints: { minLength: 3, maxLength: 64 }
    advisory:
      pattern: '^[A-Za-z][A-Za-z0-9_\u4e00-\u9fff]*$'
    rule:
      en: Start with an ASCII letter. After it, use letters, digits, `_` or Chinese characters.
      zh: 以英文字母开头，其后可使用字母、数字、`_` 或汉字。

  - name: remark
    type: string
    required: false
    description:
      en: Your own remarks on the group.
      zh: 分组的备注。
    constraints: { maxLength: 255 }

outputs:
  - name: refID
    type: string
    description:
      en: The group's ID.
      zh: 分组的 ID。

  - name: refName
    type: string
    description:
      en: The group's name.
      zh: 分组的名称。

  - name: slDomain
    type: string
    description:
      en: The subdomain that the group's APIs are served under.
      zh: 分组内 API 的访问子域名。

relationships: []

samples:
  - title:
      en: A group and its subdomain
      zh: API 分组及其子域名
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      node_templates:
        api-group:
          type: HuaweiCloud.APIG.ApiGroup
          properties:
            name: shop_apis
            remark: Public APIs of the shop

      outputs:
        api-group-domain:
          value: { get_attribute: [api-group, slDomain] }

sources:
  - https://support.huaweicloud.com/tr-aos/apig-apigroup.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/apig-apigroup.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/apig-apigroup.html
