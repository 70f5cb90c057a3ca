name: ECS.KeyPair
kind: element
service: ECS

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_kps_keypair }

fields:
  - name: name
    type: string
    required: true
    constraints:
      minLength: 1
      maxLength: 63
      pattern: ^[-_a-zA-Z0-9]*$

  - name: bucketName
    type: string
    references: OBS.Bucket
    required: true
    constraints:
      minLength: 3
      maxLength: 63
      pattern: ^[a-z]([-a-z0-9]*[a-z0-9])?$

outputs:
  - name: refName
    type: string

relationships:
  - { kind: ConnectsTo, target: OBS.Bucket }
requirementNames: [bucketName]

sources:
  - https://support.huaweicloud.com/tr-aos/ecs-keypair.html
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/ecs-keypair.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/ecs-keypair.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/ecs-keypair.html
