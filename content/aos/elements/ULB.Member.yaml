name: ULB.Member
kind: element
service: ULB

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_lb_member }

fields:
  - name: poolId
    type: string
    references: ULB.Pool
    required: true

  - name: subnetId
    type: string
    typeName: HuaweiCloud.VPC.Subnet.All.Id
    references: VPC.Subnet
    required: true

  - name: weight
    type: integer
    required: false
    constraints: { min: 0, max: 256 }

  - name: address
    type: list(string)
    typeName: ip
    required: false
    constraints: { format: ip }

  - name: serverId
    type: list(string)
    references: ECS.CloudServer
    required: false

  - name: port
    type: integer
    constraints: { min: 1, max: 65535 }

outputs:
  - name: refID
    type: string

  - name: poolId
    type: string

relationships:
  - { kind: ContainedIn, target: ULB.Pool }
  - { kind: ConnectsTo, target: ECS.CloudServer }
  - { kind: ConnectsTo, target: VPC.Subnet }

sources:
  - https://support.huaweicloud.com/tr-aos/ulb-member.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/ulb-member.html
  - https://support.huaweicloud.com/eu/tr-aos/ulb-member.html
  - https://support.huaweicloud.com/intl/ar-mena/tr-aos/ulb-member.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/ulb-member.html
