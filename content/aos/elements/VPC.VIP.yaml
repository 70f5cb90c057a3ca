name: VPC.VIP
kind: element
service: VPC

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_networking_vip }

fields:
  - name: subnetId
    type: string
    typeName: HuaweiCloud.VPC.Subnet.All.Id
    references: VPC.Subnet
    required: true
    constraints: { maxLength: 64, format: uuid }

  - name: ipAddress
    type: string
    typeName: ip
    required: false
    constraints: { format: ip }

outputs:
  - name: refID
    type: string

  - name: refIP
    type: string

relationships:
  - { kind: ConnectsTo, target: VPC.Subnet }

sources:
  - https://support.huaweicloud.com/tr-aos/vpc-vip.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/vpc-vip.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/vpc-vip.html
