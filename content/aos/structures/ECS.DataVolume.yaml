name: ECS.DataVolume
kind: structure
service: ECS
unmarkedLists: true

fields:
  - name: volumeType
    type: string
    typeName: HuaweiCloud.EVS.Volume.Type.Name
    required: true
    constraints: { values: [SATA, SAS, SSD, co-p1, uh-l1] }

  - name: size
    type: integer
    required: true
    constraints: { min: 10, max: 32768 }

  - name: multiAttach
    type: boolean
    required: false

  - name: hw:passthrough
    type: string
    required: false
    constraints: { values: ['true'] }

sources:
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-ecs-datavolume.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/datatypes-ecs-datavolume.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-ecs-datavolume.html
