name: RDS.MySQL
kind: element
service: RDS

summary:
  en: Creates a MySQL instance on Relational Database Service.
  zh: 在关系型数据库服务中创建 MySQL 实例。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_rds_instance }

coverage:
  fields: partial
  outputs: none
  relationships: none
  note:
    en: Only some of the properties in Huawei's documentation were seen, so there may be more. Its lists of outputs and relationships were not seen.
    zh: 华为文档中的属性只见到一部分，实际可能更多。未见到输出和关联关系列表。

fields:
  - name: availabilityZone
    type: string
    typeName: HuaweiCloud.ECS.AvailabilityZone.Name
    required: true
    description:
      en: The availability zone in which to create the instance.
      zh: 实例所在的可用区。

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
    default: 3306
    description:
      en: The port on which the database listens.
      zh: 数据库的监听端口。
    constraints: { min: 2100, max: 9500 }
    rule:
      en: Huawei says that setting it currently does nothing.
      zh: 华为文档称该设置目前不生效。

  - name: dataBase
    type: object
    structure: MySQL.DataBase
    default: { characterSet: utf8, name: unset, collate: utf8_general_ci }
    description:
      en: A first database to create in the instance.
      zh: 随实例一起创建的数据库。

  - name: paramsGroupId
    type: string
    typeName: HuaweiCloud.RDS.ParamsGroup.Id
    description:
      en: The ID of the parameter group that configures the engine.
      zh: 数据库引擎所用参数组的 ID。

  - name: securityGroupId
    type: string
    typeName: HuaweiCloud.VPC.SecurityGroup.Id
    references: VPC.SecurityGroup
    description:
      en: The ID of the security group that filters the instance's traffic.
      zh: 实例所用安全组的 ID。

  - name: dbUser
    type: object
    structure: MySQL.DBUser
    default: { userPassword: unset, name: unset }
    description:
      en: A first account to create in the instance.
      zh: 随实例一起创建的账号。

  - name: slaveAvailabilityZone
    type: string
    typeName: HuaweiCloud.ECS.AvailabilityZone.Name
    required: false
    description:
      en: The standby's availability zone, when high availability is on.
      zh: 开启高可用时，备机所在的可用区。

  - name: dataStore
    type: object
    structure: MySQL.DataStore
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

  - name: dbRootPassword
    type: string
    sensitive: true
    inferred: true
    description:
      en: The password of the database's `root` account.
      zh: 数据库 `root` 账号的密码。

  - name: volume
    type: object
    structure: RDS.Volume
    inferred: true
    description:
      en: The storage for the instance's data.
      zh: 实例的数据存储。

  - name: backupStrategy
    type: object
    structure: RDS.BackupStrategy
    inferred: true
    description:
      en: When automatic backups are made, and how long they are kept.
      zh: 自动备份的时间段和保留时长。

  - name: subnetId
    type: string
    references: VPC.Subnet
    inferred: true
    description:
      en: The ID of the subnet that the instance is connected to.
      zh: 实例所在子网的 ID。

  - name: flavor
    inferred: true
    description:
      en: The instance's specification.
      zh: 实例的规格。

  - name: HA
    type: object
    structure: RDS.HA.Mysql
    inferred: true
    description:
      en: Whether there is a standby, and how it replicates.
      zh: 是否有备机，以及主备复制方式。

samples:
  - title:
      en: A single MySQL instance with daily backups
      zh: 每日备份的单机 MySQL 实例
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
        mysql-flavor:
          type: string
          default: rds.mysql.x1.large.2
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

        allow-mysql:
          type: HuaweiCloud.VPC.SecurityGroupRule
          properties:
            securityGroupId: { get_reference: firewall }
            direction: ingress
            protocol: TCP
            minPort: 3306
            maxPort: 3306
            remoteIpPrefix: 192.168.1.0/24
          requirements:
            - securityGroupId: { node: firewall }

        mysql:
          type: HuaweiCloud.RDS.MySQL
          properties:
            name: shop-mysql
            flavor: { get_input: mysql-flavor }
            dataStore:
              dbtype: MySQL
              version: '5.7'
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
        mysql-id:
          value: { get_attribute: [mysql, refID] }

sources:
  - https://support.huaweicloud.com/tr-aos/rds-mysql.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/rds-mysql.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/rds-mysql.html
  - https://huaweicloud.com/guide/productsdesc-bms_9a3f8416042c24326e71e76087d0692asupport2
  - https://www.huaweicloud.com/s/JeW8ueaAp-S6keacjeWKoeWZqCU/t_30_p_5/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
