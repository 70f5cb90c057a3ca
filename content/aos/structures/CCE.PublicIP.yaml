name: CCE.PublicIP
kind: structure
service: CCE
unmarkedLists: true

summary:
  en: The elastic IP addresses of CCE nodes, whether created or reused.
  zh: CCE 节点的弹性公网 IP，可新建或使用已有的。

fields:
  - name: eip
    type: object
    structure: CCE.EIP
    required: false
    description:
      en: The addresses to create. There can be several.
      zh: 要新建的弹性公网 IP，可以是多个。

  - name: ids
    type: list(string)
    required: false
    description:
      en: The IDs of addresses that you already have.
      zh: 已有弹性公网 IP 的 ID。
    constraints: { maxLength: 64, format: uuid }
    rule:
      en: Each must have the status `DOWN`.
      zh: 其状态须为 `DOWN`。

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-cce-publicip.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-cce-publicip.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-cce-publicip.html
