name: EVS.NonSharedVolume
kind: element
service: EVS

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

  - name: volumeType
    type: string
    typeName: HuaweiCloud.EVS.Volume.Type.Name
    required: true
    constraints: { values: [SSD, SAS, SATA] }

  - name: name
    type: string
    required: false
    constraints:
      minLength: 1
      maxLength: 64
      pattern: '^[-_a-zA-Z0-9\u4e00-\u9fa5]*$'

  - name: description
    type: string
    required: false
    constraints: { maxLength: 255 }

  - name: image
    type: string
    typeName: HuaweiCloud.ECS.Image.Id
    required: false
    constraints: { maxLength: 64, format: uuid }

  - name: passthrough
    type: string
    required: false
    default: 'false'
    constraints: { values: ['true', 'false'] }

  - name: backupId
    type: string
    required: false

  - name: snapshotId

  - name: size
    inferred: true

outputs:
  - name: volumeIDs
    inferred: true

sources:
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/evs-nonsharedvolume.html
  - https://support.huaweicloud.com/tr-aos/evs-nonsharedvolume.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/evs-nonsharedvolume.html
  - https://huaweicloud.com/guide/productsdesc-bms_a17a1f5055a804fd2d1aa2729de42676support0
  - https://huaweicloud.com/guide/productsdesc-bms_a17a1f5055a804fd2d1aa2729de42676support1
