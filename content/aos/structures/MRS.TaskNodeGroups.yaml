name: MRS.TaskNodeGroups
kind: structure
service: MRS
unmarkedLists: true

summary:
  en: A set of identical Task nodes for an MRS cluster.
  zh: MRS 集群中一组配置相同的 Task 节点。

fields:
  - name: dataVolumeType
    type: string
    required: true
    description:
      en: The type of data disk that the nodes have.
      zh: 节点数据盘的类型。
    constraints: { values: [SATA, SAS, SSD] }

  - name: nodeNum
    type: integer
    required: true
    description:
      en: How many nodes the group has.
      zh: 组内的节点数量。
    constraints: { min: 0, max: 500 }
    rule:
      en: A cluster can have 500 Core and Task nodes in all.
      zh: Core 节点与 Task 节点合计不超过 500 个。

  - name: dataVolumeCount
    type: integer
    required: true
    description:
      en: How many data disks a node has.
      zh: 节点的数据盘数量。
    constraints: { min: 0, max: 10 }

  - name: nodeSize
    type: string
    required: true
    description:
      en: The specification of each node.
      zh: 节点的规格。

  - name: dataVolumeSize
    type: integer
    required: true
    description:
      en: The size of each data disk.
      zh: 每块数据盘的容量。
    constraints: { min: 100, max: 32000 }

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-mrs-tasknodegroups.html
