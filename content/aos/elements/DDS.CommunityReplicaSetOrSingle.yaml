name: DDS.CommunityReplicaSetOrSingle
kind: element
service: DDS

summary:
  en: Creates a Document Database Service instance with one node, or a replica set of three.
  zh: 创建文档数据库服务的单节点实例或三节点副本集实例。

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
    description:
      en: When automatic backups are made, and how long they are kept.
      zh: 自动备份的时间段和保留时长。

  - name: securityGroupId
    type: string
    typeName: HuaweiCloud.VPC.SecurityGroup.Id
    references: VPC.SecurityGroup
    required: true
    description:
      en: The ID of the security group that filters the instance's traffic.
      zh: 实例所用安全组的 ID。

  - name: dbRootPassword
    type: string
    typeName: password
    required: true
    sensitive: true
    description:
      en: The password of the database's `root` account.
      zh: 数据库 `root` 账号的密码。
    constraints: { minLength: 8, maxLength: 32 }
    advisory:
      pattern: ^[A-Za-z0-9~!@#%^*_=+?-]+$
    rule:
      en: Pass it with `get_input`, never as a literal. The service rejects weak passwords.
      zh: 须通过 `get_input` 传入，不能直接写在模板中。弱密码会被拒绝。

  - name: availabilityZone
    type: string
    typeName: HuaweiCloud.ECS.AvailabilityZone.Name
    required: true
    description:
      en: The availability zone in which to create the instance.
      zh: 实例所在的可用区。

  - name: mode
    type: string
    required: true
    default: ReplicaSet
    description:
      en: Whether to create a replica set or one node.
      zh: 创建副本集还是单节点。
    constraints: { values: [ReplicaSet, Single] }

  - name: subnetId
    type: string
    typeName: HuaweiCloud.VPC.Subnet.Id
    references: VPC.Subnet
    required: true
    description:
      en: The ID of the subnet that the instance is connected to.
      zh: 实例所在子网的 ID。

  - name: name
    type: string
    required: false
    default: ''
    description:
      en: The instance's name.
      zh: 实例的名称。
    constraints: { minLength: 4, maxLength: 64 }
    advisory:
      pattern: ^[A-Za-z][A-Za-z0-9_-]*$
    rule:
      en: Within a tenant, instances of one type need names that differ in more than letter case. The limits do not apply to the empty default.
      zh: 同一租户下同类实例不能重名（不区分大小写）。默认的空值不受上述限制。

  - name: dataStore
    type: object
    structure: DDS.DDSCommunity.DataStore
    inferred: true
    description:
      en: The database engine and its version.
      zh: 数据库引擎及其版本。

  - name: vpcId
    type: string
    references: VPC.VPC
    inferred: true
    description:
      en: The ID of the VPC that the instance belongs to.
      zh: 实例所属 VPC 的 ID。

  - name: flavor
    type: object
    structure: DDS.CommunityReplicaSetOrSingleMode.Flavor
    inferred: true
    description:
      en: The instance's specification.
      zh: 实例的规格。

samples:
  - title:
      en: A replica set
      zh: 副本集实例
    description:
      en: Not all of this element's properties are known, so the service may ask for more than this sets.
      zh: 该元素的属性并未全部收录，实际部署时可能还需设置其他属性。
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        vpc-cidr:
          type: string
          default: 192.168.0.0/16
          description: Address range of the VPC
        dds-flavor:
          type: string
          default: dds.mongodb.c3.medium.4.repset
          description: A flavor that your region offers
        root-password:
          type: password
          description: Password of the database's root account
        zone:
          type: HuaweiCloud.ECS.AvailabilityZone.Name
          default: cn-north-4a
          description: An availability zone of your region

      node_templates:
        vpc:
          type: HuaweiCloud.VPC.VPC
          properties:
            name: demo-vpc
            cidr: { get_input: vpc-cidr }

        subnet:
          type: HuaweiCloud.VPC.Subnet
          properties:
            name: demo-subnet
            vpcId: { get_reference: vpc }
            cidr: 192.168.1.0/24
            gateway: 192.168.1.1
            dhcpEnable: true
          requirements:
            - vpcId: { node: vpc }

        firewall:
          type: HuaweiCloud.VPC.SecurityGroup
          properties:
            name: demo-security-group

        documents:
          type: HuaweiCloud.DDS.CommunityReplicaSetOrSingle
          properties:
            name: shop-documents
            mode: ReplicaSet
            dataStore:
              dbtype: DDS-Community
              version: '4.0'
              storageEngine: wiredTiger
            flavor:
              nodeOneset:
                nodeType: replica
                num: 1
                specCode: { get_input: dds-flavor }
                storage: ULTRAHIGH
                size: 20
            dbRootPassword: { get_input: root-password }
            backupStrategy:
              startTime: '01:00'
              endTime: '02:00'
              keepDays: 7
            availabilityZone: { get_input: zone }
            vpcId: { get_reference: vpc }
            subnetId: { get_reference: subnet }
            securityGroupId: { get_reference: firewall }
          requirements:
            - vpcId: { node: vpc }
            - subnetId: { node: subnet }
            - securityGroupId: { node: firewall }

sources:
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/dds-communityreplicasetorsingle.html
  - https://support.huaweicloud.com/tr-aos/dds-communityreplicasetorsingle.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/dds-communityreplicasetorsingle.html
  - https://huaweicloud.com/guide/productsdesc-bms_6f486f498d6e84f21d97089e640fc5edsupport1
