name: ECS.EIP
kind: structure
service: ECS
unmarkedLists: true

fields:
  - name: bandwidth
    type: object
    structure: VPC.BandWidth
    required: true

  - name: ipType
    type: string
    typeName: HuaweiCloud.VPC.EIP.Spec.Name
    required: true
    advisory: { values: [5_telcom, 5_union, 5_bgp, 5_sbgp] }

  - name: ipProductId
    type: string
    required: false

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-ecs-eip.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-ecs-eip.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/datatypes-ecs-eip.html
