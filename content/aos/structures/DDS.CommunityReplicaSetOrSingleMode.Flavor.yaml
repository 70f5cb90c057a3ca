name: DDS.CommunityReplicaSetOrSingleMode.Flavor
kind: structure
service: DDS
unmarkedLists: true

fields:
  - name: nodeOneset
    type: object
    structure: DDS.DDSCommunityReplicaOrSingle.Flavor
    required: true

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-dds-communityreplicasetorsinglemode-flavor.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-dds-communityreplicasetorsinglemode-flavor.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-dds-communityreplicasetorsinglemode-flavor.html
