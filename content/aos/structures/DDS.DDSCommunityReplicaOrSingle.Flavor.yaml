name: DDS.DDSCommunityReplicaOrSingle.Flavor
kind: structure
service: DDS
unmarkedLists: true

summary:
  en: The compute and storage of a DDS instance's nodes.
  zh: DDS 实例节点的计算与存储规格。

fields:
  - name: nodeType
    type: string
    required: true
    description:
      en: '`replica` for a replica set, `single` for one node.'
      zh: '`replica` 为副本集，`single` 为单节点。'
    constraints: { values: [replica, single] }

  - name: num
    type: integer
    required: true
    description:
      en: How many sets of nodes there are.
      zh: 节点组的数量。
    constraints: { values: [1] }

  - name: storage
    type: string
    required: true
    description:
      en: The type of disk. `ULTRAHIGH` is SSD.
      zh: 磁盘类型，`ULTRAHIGH` 即 SSD。
    constraints: { values: [ULTRAHIGH] }

  - name: specCode
    type: string
    typeName: HuaweiCloud.DDS.SpecCode
    required: true
    description:
      en: The code of the nodes' specification.
      zh: 节点的规格编码。
    rule:
      en: Choose one that is offered for your engine and version.
      zh: 须与数据库引擎及版本匹配。

  - name: size
    type: integer
    required: true
    description:
      en: The disk's size, in GB.
      zh: 磁盘的容量，单位为 GB。
    constraints: { min: 10, max: 2000 }
    rule:
      en: Use a multiple of 10.
      zh: 须为 10 的整数倍。

sources:
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-dds-ddscommunityreplicaorsingle-flavor.html
  - https://support.huaweicloud.com/tr-aos/datatypes-dds-ddscommunityreplicaorsingle-flavor.html
