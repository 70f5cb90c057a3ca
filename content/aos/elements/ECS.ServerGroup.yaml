name: ECS.ServerGroup
kind: element
service: ECS

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_compute_servergroup }

fields:
  - name: policies
    type: string
    required: true
    default: anti-affinity
    advisory: { values: [anti-affinity] }

  - name: name
    type: string
    required: false
    constraints:
      minLength: 1
      maxLength: 255
      pattern: ^[-_a-zA-Z0-9]*$

outputs:
  - name: refID
    type: string

  - name: refName
    type: string

relationships: []

sources:
  - https://support.huaweicloud.com/tr-aos/ecs-servergroup.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/ecs-servergroup.html
