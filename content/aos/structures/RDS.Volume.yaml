name: RDS.Volume
kind: structure
service: RDS
unmarkedLists: true

summary:
  en: The type and size of an RDS instance's storage.
  zh: RDS 实例存储的类型和容量。

fields:
  - name: volumetype
    type: string
    typeName: HuaweiCloud.RDS.Volume.Type.Name
    required: true
    description:
      en: The type of disk. Note the small `t` in the field's name.
      zh: 磁盘类型。注意字段名中的 `t` 为小写。
    constraints: { values: [COMMON, HIGH, ULTRAHIGH, CLOUDSSD, ESSD] }
    rule:
      en: '`ESSD` is for dedicated flavors, and `CLOUDSSD` for those and general-purpose ones. Both appear in the China edition alone.'
      zh: '`ESSD` 仅适用于独享型规格，`CLOUDSSD` 适用于独享型和通用型规格；两者仅见于中国站文档。'

  - name: size
    type: integer
    required: true
    description:
      en: The disk's size, in GB.
      zh: 磁盘的容量，单位为 GB。
    constraints: { min: 40, max: 4000 }
    rule:
      en: Use a multiple of 10.
      zh: 须为 10 的整数倍。

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-rds-volume.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-rds-volume.html
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/datatypes-rds-volume.html
