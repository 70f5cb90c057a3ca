name: CCE.EIP
kind: structure
service: CCE
unmarkedLists: true

summary:
  en: An elastic IP address to create for a CCE node.
  zh: 为 CCE 节点新建的弹性公网 IP。

coverage:
  fields: none
  note:
    en: Huawei's list of fields was not seen.
    zh: 未见到华为文档中的字段列表。

fields:
  - name: bandwidth
    inferred: true
    description:
      en: The address's bandwidth.
      zh: 弹性公网 IP 的带宽。

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-cce-publicip.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-cce-publicip.html
  - https://support.huaweicloud.com/tr-aos/datatypes-cce-nodepool.html
