name: EVS.SharedVolume
kind: element
service: EVS

summary:
  en: Creates an EVS disk that can be attached to more than one server.
  zh: 创建可同时挂载到多台云服务器的共享云硬盘。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_evs_volume }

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
      en: The availability zone in which to create the disk.
      zh: 云硬盘所在的可用区。
    rule:
      en: When you set `backupId`, use the backup's zone.
      zh: 设置 `backupId` 时，须与备份所在的可用区一致。

  - name: volumeType
    type: string
    typeName: HuaweiCloud.EVS.Volume.Type.Name
    required: true
    description:
      en: The type of disk, which sets its performance.
      zh: 磁盘类型，决定磁盘性能。
    constraints: { values: [SSD, SAS, SATA] }
    rule:
      en: When you start from a snapshot, the type is that of its source disk.
      zh: 从快照创建时，类型与快照的源云硬盘一致。

  - name: size
    type: integer
    required: true
    default: 40
    description:
      en: The disk's size, in GB.
      zh: 云硬盘的容量，单位为 GB。
    advisory: { min: 10, max: 32768 }
    rule:
      en: It cannot be smaller than the image or snapshot that the disk starts from. A disk from a backup takes the backup's size if you omit it. For system disks, Huawei's prose gives 1 to 1024.
      zh: 不能小于源镜像或快照。从备份创建时可以省略，此时取备份的大小。对于系统盘，华为文档正文给出的范围是 1 至 1024。

  - name: name
    type: string
    required: false
    description:
      en: The disk's name.
      zh: 云硬盘的名称。
    constraints:
      minLength: 1
      maxLength: 64
      pattern: '^[-_a-zA-Z0-9\u4e00-\u9fa5]*$'

  - name: description
    type: string
    required: false
    description:
      en: Your own description of the disk.
      zh: 云硬盘的描述信息。
    constraints: { maxLength: 255 }

  - name: passthrough
    type: string
    required: false
    default: 'false'
    description:
      en: 'The device type: `"true"` is SCSI and `"false"` is VBD.'
      zh: 设备类型：`"true"` 为 SCSI，`"false"` 为 VBD。
    constraints: { values: ['true', 'false'] }

  - name: backupId
    type: string
    required: false
    description:
      en: The ID of a backup to create the disk from.
      zh: 用于创建云硬盘的备份的 ID。
    constraints: { format: uuid }
    rule:
      en: Do not also set `snapshotId`.
      zh: 不能与 `snapshotId` 同时设置。

  - name: snapshotId
    type: string
    description:
      en: The ID of a snapshot to create the disk from.
      zh: 用于创建云硬盘的快照的 ID。
    rule:
      en: Do not also set `backupId`.
      zh: 不能与 `backupId` 同时设置。

samples:
  - title:
      en: A shared SCSI disk
      zh: 共享的 SCSI 云硬盘
    description:
      en: Not all of this element's properties are known, so the service may ask for more than this sets.
      zh: 该元素的属性并未全部收录，实际部署时可能还需设置其他属性。
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        zone:
          type: HuaweiCloud.ECS.AvailabilityZone.Name
          default: cn-north-4a
          description: An availability zone of your region
        disk-size:
          type: integer
          default: 100
          description: In GB

      node_templates:
        shared-disk:
          type: HuaweiCloud.EVS.SharedVolume
          properties:
            name: cluster-data
            availabilityZone: { get_input: zone }
            volumeType: SSD
            size: { get_input: disk-size }
            passthrough: 'true'

sources:
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/evs-sharedvolume.html
  - https://support.huaweicloud.com/tr-aos/evs-sharedvolume.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/evs-sharedvolume.html
  - https://huaweicloud.com/guide/productsdesc-bms_d4eb41896f0a2532dfe42988a903b478support0
