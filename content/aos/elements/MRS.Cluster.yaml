name: MRS.Cluster
kind: element
service: MRS

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_mapreduce_cluster }

coverage:
  fields: partial
  outputs: none
  relationships: none
  note:
    en: Only some of the properties in Huawei's documentation were seen, so there may be more. Its lists of outputs and relationships were not seen.
    zh: 华为文档中的属性只见到一部分，实际可能更多。未见到输出和关联关系列表。

fields:
  - name: vpcId
    type: string
    typeName: HuaweiCloud.VPC.VPC.Id
    references: VPC.VPC
    required: true

  - name: clusterVersion
    type: string
    required: true

  - name: coreNodeSize
    type: string
    required: true

  - name: subnetId
    type: string
    typeName: HuaweiCloud.VPC.Subnet.Id
    references: VPC.Subnet
    required: true

  - name: volumeSize
    type: integer
    required: true
    default: 100
    constraints: { min: 100, max: 32000 }

  - name: nodePublicCertName
    type: string
    typeName: HuaweiCloud.ECS.KeyPair.Name
    references: ECS.KeyPair
    required: false

  - name: clusterMasterSecret
    type: string
    typeName: password
    required: false
    sensitive: true
    constraints: { minLength: 8, maxLength: 26 }

  - name: securityGroupsId
    type: string
    required: false

  - name: taskNodeGroups
    type: list(object)
    structure: MRS.TaskNodeGroups
    required: false

  - name: logCollection
    type: string
    required: false
    default: 'Yes'
    constraints: { values: ['Yes', 'No'] }

  - name: clusterType
    type: string
    required: false
    default: AnalysisCluster

  - name: masterDataVolumeCount
    type: integer
    required: false
    default: 1
    constraints: { values: [1] }

  - name: coreDataVolumeType
    type: string
    required: false
    constraints: { values: [SATA, SAS, SSD] }

  - name: coreNodeNum

sources:
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/mrs-cluster.html
  - https://support.huaweicloud.com/tr-aos/mrs-cluster.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/mrs-cluster.html
