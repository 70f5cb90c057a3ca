name: DDS.CommunityReplicaSetOrSingleMode.Flavor
kind: structure
service: DDS
unmarkedLists: true

summary:
  en: Holds the node specification of a DDS instance.
  zh: DDS 实例规格的外层结构。

fields:
  - name: nodeOneset
    type: object
    structure: DDS.DDSCommunityReplicaOrSingle.Flavor
    required: true
    description:
      en: The specification of the instance's nodes.
      zh: 实例节点的规格。

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-dds-communityreplicasetorsinglemode-flavor.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-dds-communityreplicasetorsinglemode-flavor.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-dds-communityreplicasetorsinglemode-flavor.html
