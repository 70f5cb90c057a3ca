name: DDS.DDSCommunityReplicaOrSingle.Flavor
kind: structure
service: DDS
unmarkedLists: true

fields:
  - name: nodeType
    type: string
    required: true
    constraints: { values: [replica, single] }

  - name: num
    type: integer
    required: true
    constraints: { values: [1] }

  - name: storage
    type: string
    required: true
    constraints: { values: [ULTRAHIGH] }

  - name: specCode
    type: string
    typeName: HuaweiCloud.DDS.SpecCode
    required: true

  - name: size
    type: integer
    required: true
    constraints: { min: 10, max: 2000 }

sources:
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-dds-ddscommunityreplicaorsingle-flavor.html
  - https://support.huaweicloud.com/tr-aos/datatypes-dds-ddscommunityreplicaorsingle-flavor.html
