name: SCM.Cert
kind: element
service: SCM

summary:
  en: An SSL Certificate Manager element, of which only the name is known.
  zh: SSL 证书管理服务的元素，目前只知道其名称。

coverage:
  fields: none
  outputs: none
  relationships: none
  note:
    en: Huawei's lists of properties, outputs and relationships were not seen.
    zh: 未见到华为文档中的属性、输出和关联关系列表。

samples:
  - title:
      en: Declaring the element
      zh: 声明该元素
    description:
      en: Its properties are unknown, so this shows the type alone. Expect a real certificate to need more.
      zh: 该元素的属性未知，因此这里只给出类型；实际使用时很可能还需设置属性。
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      node_templates:
        certificate:
          type: HuaweiCloud.SCM.Cert

sources:
  - https://support.huaweicloud.com/eu/tr-aos/aos_01_4013.html
