name: RDS.PostgreSQL
kind: element
service: RDS

summary:
  en: Creates a PostgreSQL instance on Relational Database Service.
  zh: 在关系型数据库服务中创建 PostgreSQL 实例。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_rds_instance }

coverage:
  fields: partial
  outputs: partial
  relationships: none
  note:
    en: Only some of the properties and outputs in Huawei's documentation were seen, so there may be more. Its list of relationships was not seen.
    zh: 华为文档中的属性和输出只见到一部分，实际可能更多。未见到关联关系列表。

fields:
  - name: backupStrategy
    type: object
    structure: RDS.BackupStrategy
    required: true
    default: { keepDays: 0, endTime: '02:00', startTime: '01:00' }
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

  - name: volume
    type: object
    structure: RDS.Volume
    required: true
    default: { volumetype: COMMON, size: 100 }
    description:
      en: The storage for the instance's data.
      zh: 实例的数据存储。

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

  - name: dbPort
    type: integer
    required: false
    default: 5432
    description:
      en: The port on which the database listens.
      zh: 数据库的监听端口。
    constraints: { min: 2100, max: 9500 }
    rule:
      en: Huawei says that setting it currently does nothing.
      zh: 华为文档称该设置目前不生效。

  - name: paramsGroupId
    type: string
    typeName: HuaweiCloud.RDS.ParamsGroup.Id
    required: false
    description:
      en: The ID of the parameter group that configures the engine.
      zh: 数据库引擎所用参数组的 ID。

  - name: slaveAvailabilityZone
    type: string
    typeName: HuaweiCloud.ECS.AvailabilityZone.Name
    required: false
    description:
      en: The standby's availability zone, when high availability is on.
      zh: 开启高可用时，备机所在的可用区。

  - name: subnetId
    references: VPC.Subnet
    description:
      en: The ID of the subnet that the instance is connected to.
      zh: 实例所在子网的 ID。

  - name: vpcId
    type: string
    references: VPC.VPC
    inferred: true
    description:
      en: The ID of the VPC that the instance belongs to.
      zh: 实例所属 VPC 的 ID。

  - name: dataStore
    type: object
    structure: PostgreSQL.DataStore
    inferred: true
    description:
      en: The database engine and its version.
      zh: 数据库引擎及其版本。

  - name: HA
    type: object
    structure: RDS.HA.PostgreSQL
    inferred: true
    description:
      en: Whether there is a standby, and how it replicates.
      zh: 是否有备机，以及主备复制方式。

  - name: flavor
    inferred: true
    description:
      en: The instance's specification.
      zh: 实例的规格。

  - name: availabilityZone
    inferred: true
    description:
      en: The availability zone in which to create the instance.
      zh: 实例所在的可用区。

outputs:
  - name: refID
    type: string
    description:
      en: The instance's ID.
      zh: 实例的 ID。

  - name: refIP
    type: string
    description:
      en: The database's IP address.
      zh: 数据库的连接地址。

  - name: chargeMode
    type: string
    description:
      en: How the instance is billed.
      zh: 实例的计费方式。

  - name: refPort
    type: integer
    description:
      en: The database's port.
      zh: 数据库的连接端口。

samples:
  - title:
      en: A single PostgreSQL instance with daily backups
      zh: 每日备份的单机 PostgreSQL 实例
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
        postgres-flavor:
          type: string
          default: rds.pg.n1.large.2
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

        postgres:
          type: HuaweiCloud.RDS.PostgreSQL
          properties:
            name: shop-postgres
            flavor: { get_input: postgres-flavor }
            dataStore:
              dbtype: PostgreSQL
              version: '11'
            dbRootPassword: { get_input: root-password }
            volume:
              volumetype: ULTRAHIGH
              size: 100
            HA:
              enable: 'false'
              replicationMode: async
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

      outputs:
        postgres-ip:
          value: { get_attribute: [postgres, refIP] }
        postgres-port:
          value: { get_attribute: [postgres, refPort] }

sources:
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/rds-postgresql.html
  - https://support.huaweicloud.com/tr-aos/rds-postgresql.html
  - https://support.huaweicloud.com/eu/tr-aos/rds-postgresql.html
  - https://huaweicloud.com/guide/productsdesc-bms_1378bd88c7a734f9e3886697a48dc588support1
  - https://huaweicloud.com/guide/productsdesc-bms_1378bd88c7a734f9e3886697a48dc588support3
  - https://huaweicloud.com/s/Jea4r-iejeWkp-aVsOaNruW5s-WPsCAl/t_30_p_1/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
