name: HSS.Instance
kind: element
service: HSS

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_hss_quota }

fields:
  - name: instances
    type: integer
    required: true

  - name: resourceSpecCode
    type: string
    required: true
    default: hss.version.enterprise
    constraints: { values: [hss.version.enterprise, hss.version.basic, hss.version.wtp] }

  - name: hostIds
    type: list(string)
    references: ECS.CloudServer
    required: false

outputs:
  - name: resources
    type: string

relationships:
  - { kind: ConnectsTo, target: ECS.CloudServer }

sources:
  - https://support.huaweicloud.com/tr-aos/hss-instance.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/hss-instance.html
  - https://support.huaweicloud.com/eu/tr-aos/hss-instance.html
