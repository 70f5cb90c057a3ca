name: CCE.Addon.AutoScaler.Taints
kind: structure
service: CCE
unmarkedLists: true

summary:
  en: A taint, which keeps pods off a new node unless they tolerate it.
  zh: 新增节点上的污点，用于排斥不容忍它的 Pod。

coverage:
  fields: partial
  note:
    en: Only some of the fields in Huawei's documentation were seen, so there may be more.
    zh: 华为文档中的字段只见到一部分，实际可能更多。

fields:
  - name: key
    description:
      en: The taint's key.
      zh: 污点的键。

  - name: value
    description:
      en: The taint's value.
      zh: 污点的值。

  - name: effect
    description:
      en: What happens to pods that do not tolerate the taint.
      zh: 污点对不容忍它的 Pod 产生的效果。
    constraints: { values: [NoSchedule, PreferNoSchedule, NoExecute] }

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-cce-addon-autoScaler-node.html
  - https://support.huaweicloud.com/tr-aos/cce-addon-autoscaler.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cce-addon-autoscaler.html
