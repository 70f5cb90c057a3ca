name: NAT.Instance
kind: element
service: NAT

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_nat_gateway }

fields:
  - name: name
    type: string
    required: true
    constraints:
      minLength: 1
      maxLength: 64
      pattern: '[-_a-zA-Z0-9]*$'

  - name: subnetId
    type: string
    typeName: HuaweiCloud.VPC.Subnet.Id
    references: VPC.Subnet
    required: true
    constraints: { maxLength: 64, format: uuid }

  - name: flavor
    type: string
    required: true
    default: small
    constraints: { values: [small, middle, large, xlarge] }

  - name: vpcId
    type: string
    typeName: HuaweiCloud.VPC.VPC.Id
    references: VPC.VPC
    required: true
    constraints: { maxLength: 64, format: uuid }

  - name: description
    type: string
    required: false
    constraints: { maxLength: 255 }

outputs:
  - name: refID
    type: string

  - name: refName
    type: string

relationships:
  - { kind: ContainedIn, target: VPC.VPC }
  - { kind: ConnectsTo, target: VPC.Subnet }

sources:
  - https://support.huaweicloud.com/tr-aos/nat-instance.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/nat-instance.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/nat-instance.html
  - https://support.huaweicloud.com/eu/tr-aos/nat-instance.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/nat-instance.html
