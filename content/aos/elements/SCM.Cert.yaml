name: SCM.Cert
kind: element
service: SCM

coverage:
  fields: none
  outputs: none
  relationships: none
  note:
    en: Huawei's lists of properties, outputs and relationships were not seen.
    zh: 未见到华为文档中的属性、输出和关联关系列表。

sources:
  - https://support.huaweicloud.com/eu/tr-aos/aos_01_4013.html
