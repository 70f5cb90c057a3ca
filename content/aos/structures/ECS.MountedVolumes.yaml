name: ECS.MountedVolumes
kind: structure
service: ECS
unmarkedLists: true

summary:
  en: Attaches a disk that already exists to a server.
  zh: 要挂载到云服务器的已有云硬盘。

fields:
  - name: mountPath
    type: string
    required: true
    description:
      en: The device that the disk appears as, such as `/dev/sdb`.
      zh: 磁盘的挂载点，例如 `/dev/sdb`。
    constraints:
      pattern: (/dev/[a-z]d[a-z]$)|(^/dev/[a-z]da[a-z]$)|(^/dev/[a-z]db[a-h]$)
    rule:
      en: No other disk of the server may have it.
      zh: 不能与已占用的挂载点重复。

  - name: volumeId
    type: string
    required: true
    description:
      en: The disk's ID.
      zh: 云硬盘的 ID。

sources:
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-ecs-mountedvolumes.html
  - https://support.huaweicloud.com/tr-aos/datatypes-ecs-mountedvolumes.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/datatypes-ecs-mountedvolumes.html
