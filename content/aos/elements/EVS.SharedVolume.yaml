name: EVS.SharedVolume
kind: element
service: EVS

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

  - name: volumeType
    type: string
    typeName: HuaweiCloud.EVS.Volume.Type.Name
    required: true
    constraints: { values: [SSD, SAS, SATA] }

  - name: size
    type: integer
    required: true
    default: 40
    advisory: { min: 10, max: 32768 }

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

  - name: passthrough
    type: string
    required: false
    default: 'false'
    constraints: { values: ['true', 'false'] }

  - name: backupId
    type: string
    required: false
    constraints: { format: uuid }

  - name: snapshotId
    type: string

sources:
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/evs-sharedvolume.html
  - https://support.huaweicloud.com/tr-aos/evs-sharedvolume.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/evs-sharedvolume.html
  - https://huaweicloud.com/guide/productsdesc-bms_d4eb41896f0a2532dfe42988a903b478support0
