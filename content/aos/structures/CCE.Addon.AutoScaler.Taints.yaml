name: CCE.Addon.AutoScaler.Taints
kind: structure
service: CCE
unmarkedLists: true

coverage:
  fields: partial
  note:
    en: Only some of the fields in Huawei's documentation were seen, so there may be more.
    zh: 华为文档中的字段只见到一部分，实际可能更多。

fields:
  - name: key

  - name: value

  - name: effect
    constraints: { values: [NoSchedule, PreferNoSchedule, NoExecute] }

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-cce-addon-autoScaler-node.html
  - https://support.huaweicloud.com/tr-aos/cce-addon-autoscaler.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cce-addon-autoscaler.html
