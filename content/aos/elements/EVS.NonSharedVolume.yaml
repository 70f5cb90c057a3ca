name: EVS.NonSharedVolume
kind: element
service: EVS

summary:
  en: Creates an EVS disk that is attached to one server at a time.
  zh: 创建只能挂载到一台云服务器的云硬盘。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_evs_volume }

coverage:
  fields: partial
  outputs: partial
  relationships: none
  note:
    en: Only some of the properties and outputs in Huawei's documentation were seen, so there may be more. Its list of relationships was not seen.
    zh: 华为文档中的属性和输出只见到一部分，实际可能更多。未见到关联关系列表。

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

  - name: image
    type: string
    typeName: HuaweiCloud.ECS.Image.Id
    required: false
    description:
      en: The ID of an image to create the disk from.
      zh: 用于创建云硬盘的镜像的 ID。
    constraints: { maxLength: 64, format: uuid }
    rule:
      en: '`image`, `snapshotId` and `backupId` exclude each other.'
      zh: '`image`、`snapshotId` 和 `backupId` 三者最多设置一个。'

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
    rule:
      en: '`image`, `snapshotId` and `backupId` exclude each other.'
      zh: '`image`、`snapshotId` 和 `backupId` 三者最多设置一个。'

  - name: snapshotId
    description:
      en: The ID of a snapshot to create the disk from.
      zh: 用于创建云硬盘的快照的 ID。
    rule:
      en: '`image`, `snapshotId` and `backupId` exclude each other.'
      zh: '`image`、`snapshotId` 和 `backupId` 三者最多设置一个。'

  - name: size
    inferred: true
    description:
      en: The disk's size.
      zh: 云硬盘的容量。

outputs:
  - name: volumeIDs
    inferred: true
    description:
      en: The disk's ID, going by how Huawei's sample uses it.
      zh: 从华为样例的用法看，是云硬盘的 ID。

samples:
  - title:
      en: An empty SSD data disk
      zh: 空白的 SSD 数据盘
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
        disk:
          type: HuaweiCloud.EVS.NonSharedVolume
          properties:
            name: app-data
            availabilityZone: { get_input: zone }
            volumeType: SSD
            size: { get_input: disk-size }

      outputs:
        disk-id:
          value: { get_attribute: [disk, volumeIDs] }

sources:
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/evs-nonsharedvolume.html
  - https://support.huaweicloud.com/tr-aos/evs-nonsharedvolume.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/evs-nonsharedvolume.html
  - https://huaweicloud.com/guide/productsdesc-bms_a17a1f5055a804fd2d1aa2729de42676support0
  - https://huaweicloud.com/guide/productsdesc-bms_a17a1f5055a804fd2d1aa2729de42676support1
