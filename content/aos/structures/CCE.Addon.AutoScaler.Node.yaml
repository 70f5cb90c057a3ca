name: CCE.Addon.AutoScaler.Node
kind: structure
service: CCE
unmarkedLists: true

summary:
  en: The settings of nodes that `CCE.Addon.AutoScaler` creates.
  zh: '`CCE.Addon.AutoScaler` 扩容时所建节点的配置。'

fields:
  - name: flavor
    type: string
    typeName: HuaweiCloud.CCE.Node.Flavor.Name
    required: true
    description:
      en: The node's specification.
      zh: 节点的规格。

  - name: az
    type: string
    typeName: HuaweiCloud.ECS.AvailabilityZone.Name
    required: true
    description:
      en: The availability zone in which to create the node.
      zh: 节点所在的可用区。

  - name: os
    type: string
    required: true
    description:
      en: The operating system that the nodes run.
      zh: 节点的操作系统。

  - name: taints
    type: list(object)
    structure: CCE.Addon.AutoScaler.Taints
    required: false
    description:
      en: Taints to put on each new node.
      zh: 新增节点的污点。

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-cce-addon-autoScaler-node.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-cce-addon-autoscaler-node.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/datatypes-cce-addon-autoscaler-node.html
  - https://support.huaweicloud.com/tr-aos/cce-addon-autoscaler.html
