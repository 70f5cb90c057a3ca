name: DDS.CommunityReplicaSetOrSingle
kind: element
service: DDS

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_dds_instance }

coverage:
  fields: partial
  outputs: none
  relationships: none
  note:
    en: Only some of the properties in Huawei's documentation were seen, so there may be more. Its lists of outputs and relationships were not seen.
    zh: 华为文档中的属性只见到一部分，实际可能更多。未见到输出和关联关系列表。

fields:
  - name: backupStrategy
    type: object
    structure: DDS.BackupStrategy
    required: true
    default: { endTime: '02:00', startTime: '01:00' }

  - name: securityGroupId
    type: string
    typeName: HuaweiCloud.VPC.SecurityGroup.Id
    references: VPC.SecurityGroup
    required: true

  - name: dbRootPassword
    type: string
    typeName: password
    required: true
    sensitive: true
    constraints: { minLength: 8, maxLength: 32 }
    advisory:
      pattern: ^[A-Za-z0-9~!@#%^*_=+?-]+$

  - name: availabilityZone
    type: string
    typeName: HuaweiCloud.ECS.AvailabilityZone.Name
    required: true

  - name: mode
    type: string
    required: true
    default: ReplicaSet
    constraints: { values: [ReplicaSet, Single] }

  - name: subnetId
    type: string
    typeName: HuaweiCloud.VPC.Subnet.Id
    references: VPC.Subnet
    required: true

  - name: name
    type: string
    required: false
    default: ''
    constraints: { minLength: 4, maxLength: 64 }
    advisory:
      pattern: ^[A-Za-z][A-Za-z0-9_-]*$

  - name: dataStore
    type: object
    structure: DDS.DDSCommunity.DataStore
    inferred: true

  - name: vpcId
    type: string
    references: VPC.VPC
    inferred: true

  - name: flavor
    type: object
    structure: DDS.CommunityReplicaSetOrSingleMode.Flavor
    inferred: true

sources:
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/dds-communityreplicasetorsingle.html
  - https://support.huaweicloud.com/tr-aos/dds-communityreplicasetorsingle.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/dds-communityreplicasetorsingle.html
  - https://huaweicloud.com/guide/productsdesc-bms_6f486f498d6e84f21d97089e640fc5edsupport1
