name: server-and-database
title:
  en: A server and its database
  zh: 云服务器与数据库
description:
  en: A network, a web server with a public address, and a MySQL instance with a database and an account. The database's security group admits only the subnet.
  zh: 包含网络、带公网 IP 的 Web 服务器，以及建好数据库和账号的 MySQL 实例。数据库的安全组只放通本子网。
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
    app-password:
      type: password
      description: Password that the application uses
    server-flavor:
      type: string
      default: s6.small.1
      description: A flavor that your region offers
    image-id:
      type: HuaweiCloud.ECS.Image.Id
      default: 00000000-0000-0000-0000-000000000000
      description: Replace with the ID of your image
    bandwidth:
      type: integer
      default: 5
      description: In Mbit/s
    key-pair:
      type: string
      default: demo-key
      description: Name of an existing key pair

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

    database:
      type: HuaweiCloud.RDS.MySQL.DataBase
      properties:
        instanceId: { get_reference: mysql }
        dataBase:
          name: shop
          characterSet: utf8
          collate: utf8_general_ci
      requirements:
        - instanceId: { node: mysql }

    account:
      type: HuaweiCloud.RDS.MySQL.User
      properties:
        instanceId: { get_reference: mysql }
        dbUser:
          name: shopapp
          userPassword: { get_input: app-password }
          userDatabase:
            - name: shop
      requirements:
        - instanceId: { node: mysql }
        - dependency: { node: database }

    server:
      type: HuaweiCloud.ECS.CloudServer
      properties:
        name: web
        instances: 1
        flavor: { get_input: server-flavor }
        imageId: { get_input: image-id }
        availabilityZone: { get_input: zone }
        vpcId: { get_reference: vpc }
        nics:
          - subnetId: { get_reference: subnet }
        rootVolume:
          volumeType: SSD
          size: 40
        dataVolumes:
          - volumeType: SAS
            size: 100
        publicIP:
          eip:
            ipType: 5_bgp
            bandwidth:
              shareType: PER
              size: { get_input: bandwidth }
        sshKeyName: { get_input: key-pair }
      requirements:
        - vpcId: { node: vpc }
        - nics.subnetId: { node: subnet }

  outputs:
    server-public-ips:
      value: { get_attribute: [server, publicIps] }
    mysql-id:
      value: { get_attribute: [mysql, refID] }
