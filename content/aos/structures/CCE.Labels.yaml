name: CCE.Labels
kind: structure
service: CCE
unmarkedLists: true

summary:
  en: A Kubernetes label, and the CCE nodes that get it.
  zh: Kubernetes 标签及其作用的 CCE 节点。

fields:
  - name: key
    type: string
    required: false
    description:
      en: The label's key.
      zh: 标签的键。

  - name: scope
    type: integer
    required: false
    description:
      en: The nodes to label. One of Huawei's examples gives a list of integers.
      zh: 要打标签的节点。华为的一个示例使用了整数列表。
    rule:
      en: 'It cannot exceed the number of nodes. If it comes from an input, give that input `type: integer`.'
      zh: '不能大于节点数。若取自输入参数，该参数须声明 `type: integer`。'

  - name: value
    type: string
    required: false
    description:
      en: The label's value.
      zh: 标签的值。

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-cce-labels.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-cce-labels.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-cce-labels.html
  - https://support.huaweicloud.com/tr-aos/datatypes-cce-nodepool.html
