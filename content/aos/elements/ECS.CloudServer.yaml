name: ECS.CloudServer
kind: element
service: ECS

summary:
  en: Creates an Elastic Cloud Server, or several that are alike.
  zh: 创建一台或多台配置相同的弹性云服务器。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_compute_instance }

coverage:
  fields: partial
  outputs: partial
  relationships: partial
  note:
    en: Only some of the properties, outputs and relationships in Huawei's documentation were seen, so there may be more.
    zh: 华为文档中的属性、输出和关联关系只见到一部分，实际可能更多。

fields:
  - name: vpcId
    type: string
    typeName: HuaweiCloud.VPC.VPC.Id
    references: VPC.VPC
    required: true
    description:
      en: The ID of the VPC that the server belongs to.
      zh: 云服务器所属 VPC 的 ID。
    constraints: { maxLength: 64 }
    advisory: { format: uuid }
    rule:
      en: If this blueprint creates it, also list that element under `requirements`.
      zh: 若由本模板创建，还须在 `requirements` 中声明对该元素的依赖。

  - name: imageId
    type: string
    typeName: HuaweiCloud.ECS.Image.Id
    required: true
    description:
      en: The ID of the operating system image to install.
      zh: 要安装的系统镜像的 ID。
    advisory: { format: uuid }

  - name: name
    type: string
    inferred: true
    description:
      en: The server's name.
      zh: 云服务器的名称。

  - name: mountedVolumes
    type: list(object)
    structure: ECS.MountedVolumes
    required: false
    description:
      en: Disks that already exist and are to be attached.
      zh: 要挂载的已有云硬盘。
    rule:
      en: To attach one disk to more than one server, it must be an `EVS.SharedVolume`.
      zh: 只有共享云硬盘（`EVS.SharedVolume`）才能挂载到多台云服务器。

  - name: instances
    type: integer
    inferred: true
    description:
      en: The number of servers.
      zh: 云服务器数量。

  - name: flavor
    type: string
    inferred: true
    description:
      en: The server's specification.
      zh: 云服务器的规格。

  - name: availabilityZone
    type: string
    typeName: HuaweiCloud.ECS.AvailabilityZone.Name
    inferred: true
    description:
      en: The availability zone in which to create the server.
      zh: 云服务器所在的可用区。

  - name: nics
    type: list(object)
    structure: ECS.NICS
    inferred: true
    description:
      en: The server's network interfaces.
      zh: 云服务器的网卡。

  - name: rootVolume
    type: object
    structure: ECS.RootVolume
    inferred: true
    description:
      en: The disk that holds the operating system.
      zh: 云服务器的系统盘。

  - name: dataVolumes
    type: list(object)
    structure: ECS.DataVolume
    inferred: true
    description:
      en: New disks for data.
      zh: 随云服务器新建的数据盘。

  - name: publicIP
    type: object
    structure: ECS.PublicIP
    inferred: true
    description:
      en: A new or existing elastic IP address for the server.
      zh: 为云服务器新建或绑定的弹性公网 IP。

  - name: sshKeyName
    type: string
    references: ECS.KeyPair
    inferred: true
    description:
      en: The name of the key pair for signing in over SSH.
      zh: SSH 登录所用密钥对的名称。

  - name: serverGroupId
    type: string
    references: ECS.ServerGroup
    inferred: true
    description:
      en: The ID of the `ECS.ServerGroup` to place the server in.
      zh: 云服务器所属云服务器组（`ECS.ServerGroup`）的 ID。

  - name: userData
    type: string
    inferred: true
    description:
      en: Data or a script for the server's start-up, encoded with `base64_encode`.
      zh: 云服务器启动时使用的数据或脚本，须经 `base64_encode` 编码。

outputs:
  - name: refID
    inferred: true
    description:
      en: The server's ID.
      zh: 云服务器的 ID。

  - name: publicIps
    type: list(string)
    description:
      en: The servers' elastic IP addresses. It is a list, although Huawei's table says string.
      zh: 各云服务器的弹性公网 IP。华为文档标为字符串，实际是列表。

  - name: privateIps
    type: list(string)
    description:
      en: The servers' private addresses. It is a list, although Huawei's table says string.
      zh: 各云服务器的私有 IP。华为文档标为字符串，实际是列表。

  - name: floatingIpIds
    description:
      en: By its name, the IDs of the elastic IP addresses. Huawei's table says string, as it does for the outputs that are lists.
      zh: 从名称看是各弹性公网 IP 的 ID。华为文档标为字符串，但实为列表的输出也是这样标注的。

  - name: floatingIpId
    inferred: true
    description:
      en: The elastic IP address's ID. Huawei's samples read this name, where its table has `floatingIpIds`.
      zh: 弹性公网 IP 的 ID。华为的样例使用该名称，输出表中则是 `floatingIpIds`。

relationships:
  - { kind: ConnectsTo, target: EVS.NonSharedVolume }
  - { kind: ConnectsTo, target: EVS.SharedVolume }
  - { kind: DependsOn, target: ECS.ServerGroup, inferred: true }
  - { kind: DependsOn, target: VPC.Subnet, inferred: true }
  - { kind: DependsOn, target: VPC.VPC, inferred: true }
requirementNames: [vpcId, nics.subnetId, serverGroupId]

samples:
  - title:
      en: A server with a data disk and a public address
      zh: 带数据盘和公网 IP 的云服务器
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
        server-flavor:
          type: string
          default: s6.small.1
          description: A flavor that your region offers
        image-id:
          type: HuaweiCloud.ECS.Image.Id
          default: 00000000-0000-0000-0000-000000000000
          description: Replace with the ID of your image
        zone:
          type: HuaweiCloud.ECS.AvailabilityZone.Name
          default: cn-north-4a
          description: An availability zone of your region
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
        server-private-ips:
          value: { get_attribute: [server, privateIps] }

sources:
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/ecs-cloudserver.html
  - https://huaweicloud.com/guide/page-3313
  - https://huaweicloud.com/s/Jea1t-Wklmlw5Luj55CGJQ/t_30_p_4/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
  - https://support.huaweicloud.com/tr-aos/ecs-servergroup.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/aos_01_4002.html
  - https://github.com/huaweicloudDocs/aos
  - https://support.huaweicloud.com/tr-aos/aos_01_4156.html
  - https://support.huaweicloud.com/tr-aos/aos_01_4159.html
