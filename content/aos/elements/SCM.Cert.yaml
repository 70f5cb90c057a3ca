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

sources:
  - https://support.huaweicloud.com/eu/tr-aos/aos_01_4013.html
