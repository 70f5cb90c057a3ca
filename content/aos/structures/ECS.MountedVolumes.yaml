name: ECS.MountedVolumes
kind: structure
service: ECS
unmarkedLists: true

fields:
  - name: mountPath
    type: string
    required: true
    constraints:
      pattern: (/dev/[a-z]d[a-z]$)|(^/dev/[a-z]da[a-z]$)|(^/dev/[a-z]db[a-h]$)

  - name: volumeId
    type: string
    required: true

sources:
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-ecs-mountedvolumes.html
  - https://support.huaweicloud.com/tr-aos/datatypes-ecs-mountedvolumes.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/datatypes-ecs-mountedvolumes.html
