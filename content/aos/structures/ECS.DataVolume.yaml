name: ECS.DataVolume
kind: structure
service: ECS
unmarkedLists: true

summary:
  en: A new disk for a server's data.
  zh: 随云服务器新建的数据盘。

fields:
  - name: volumeType
    type: string
    typeName: HuaweiCloud.EVS.Volume.Type.Name
    required: true
    description:
      en: The type of disk, which sets its performance.
      zh: 磁盘类型，决定磁盘性能。
    constraints: { values: [SATA, SAS, SSD, co-p1, uh-l1] }

  - name: size
    type: integer
    required: true
    description:
      en: The disk's size, in GB.
      zh: 磁盘的容量，单位为 GB。
    constraints: { min: 10, max: 32768 }

  - name: multiAttach
    type: boolean
    required: false
    description:
      en: Whether more than one server can attach the disk.
      zh: 是否为共享云硬盘。

  - name: hw:passthrough
    type: string
    required: false
    description:
      en: Set it to `"true"` for a SCSI disk, or omit it for a VBD one.
      zh: 设为 `"true"` 表示 SCSI 类型，不设置则为 VBD 类型。
    constraints: { values: ['true'] }

sources:
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-ecs-datavolume.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/datatypes-ecs-datavolume.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-ecs-datavolume.html
