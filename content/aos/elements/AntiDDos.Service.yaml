name: AntiDDos.Service
kind: element
service: AntiDDos
policy: true

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_antiddos_basic }

fields:
  - name: cleaningAccessPos
    type: integer
    required: true
    default: 8
    constraints: { min: 1, max: 8 }

  - name: trafficPos
    type: integer
    required: true
    default: 9
    constraints: { min: 1, max: 9 }

  - name: appType
    type: integer
    required: true
    default: 1
    constraints: { values: [0, 1] }

  - name: httpRequestPos
    type: integer
    required: true
    default: 1
    constraints: { min: 1, max: 15 }

  - name: floatingIpId
    type: string
    required: true

  - name: enableL7
    type: boolean
    required: true
    default: false

outputs: []

relationships: []

sources:
  - https://support.huaweicloud.com/tr-aos/antiddos-service.html
  - https://support.huaweicloud.com/tr-aos/aos_01_4156.html
