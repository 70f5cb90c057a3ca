name: VPC.EIP
kind: element
service: VPC

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_vpc_eip }

fields:
  - name: publicIP
    type: object
    structure: VPC.PublicIP
    required: true
    default: { type: unset }

  - name: bandwidth
    type: object
    structure: VPC.BandWidth
    required: true
    default: { shareType: PER }

  - name: instances
    type: integer
    required: false
    default: 1
    constraints: { min: 1 }

outputs:
  - name: refID
    type: string

  - name: refName
    type: string

  - name: refIP
    type: string

  - name: idList
    type: list(string)

  - name: ipList
    type: list(string)

  - name: floatingIpId
    type: string

relationships:
  - { kind: DependsOn, target: CCE.NodePool }
  - { kind: DependsOn, target: ECS.CloudServer }
  - { kind: DependsOn, target: VPC.VIP }

sources:
  - https://support.huaweicloud.com/tr-aos/vpc-eip.html
  - https://support.huaweicloud.com/eu/tr-aos/vpc-eip.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/vpc-eip.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/vpc-eip.html
