name: SFS.FileSystem
kind: element
service: SFS

summary:
  en: Creates shared file storage for the servers of a VPC.
  zh: 创建供 VPC 内多台云服务器共享的文件系统。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_sfs_file_system }

fields:
  - name: name
    type: string
    required: true
    default: ''
    description:
      en: The file system's name.
      zh: 文件系统的名称。
    constraints: { minLength: 0, maxLength: 255 }

  - name: size
    type: integer
    required: true
    default: 1
    description:
      en: The file system's size, in GB.
      zh: 文件系统的容量，单位为 GB。
    constraints: { min: 1, max: 511800 }

  - name: vpcId
    type: string
    typeName: HuaweiCloud.VPC.VPC.Id
    references: VPC.VPC
    required: true
    description:
      en: The ID of the VPC that is given access. There can be only one.
      zh: 获得访问权限的 VPC 的 ID，只能指定一个。
    constraints: { format: uuid }

  - name: description
    type: string
    required: true
    default: ''
    description:
      en: Your own description of the file system.
      zh: 文件系统的描述信息。
    constraints: { minLength: 0, maxLength: 255 }

  - name: availabilityZone
    type: string
    typeName: HuaweiCloud.ECS.AvailabilityZone.Name
    required: true
    description:
      en: The availability zone in which to create the file system.
      zh: 文件系统所在的可用区。

  - name: accessLevel
    type: string
    required: true
    default: rw
    description:
      en: Whether servers can write (`rw`) or only read (`ro`).
      zh: 访问权限：读写（`rw`）或只读（`ro`）。
    constraints: { values: [ro, rw] }

outputs:
  - name: refID
    type: string
    description:
      en: The file system's ID.
      zh: 文件系统的 ID。

  - name: ShareAccessId
    type: string
    description:
      en: The ID of the rule that grants access.
      zh: 访问规则的 ID。

  - name: export_location
    type: string
    description:
      en: The location that servers mount.
      zh: 文件系统的挂载地址。

  - name: export_locations
    description:
      en: The location that servers mount. Huawei's table says string; the name suggests that it may be a list.
      zh: 文件系统的挂载地址。华为文档标为字符串，但从名称看可能是列表。

relationships:
  - { kind: ContainedIn, target: VPC.VPC }

samples:
  - title:
      en: A read-write share for one VPC
      zh: 供一个 VPC 读写的文件系统
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        vpc-cidr:
          type: string
          default: 192.168.0.0/16
          description: Address range of the VPC
        disk-size:
          type: integer
          default: 100
          description: In GB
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

        share:
          type: HuaweiCloud.SFS.FileSystem
          properties:
            name: team-files
            description: Files that all web servers share
            size: { get_input: disk-size }
            vpcId: { get_reference: vpc }
            availabilityZone: { get_input: zone }
            accessLevel: rw
          requirements:
            - vpcId: { node: vpc }

      outputs:
        share-location:
          value: { get_attribute: [share, export_location] }

sources:
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/sfs-filesystem.html
  - https://support.huaweicloud.com/tr-aos/sfs-filesystem.html
