name: VPC.VPC
kind: element
service: VPC

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_vpc }

fields:
  - name: name
    type: string
    required: true
    default: ''
    constraints: { maxLength: 64 }

  - name: cidr
    type: string
    required: true
    default: 192.168.0.0/16
    constraints: { format: cidr }

outputs:
  - name: refID
    type: string

  - name: refName
    type: string

relationships: []

sources:
  - https://support.huaweicloud.com/intl/en-us/tr-aos/vpc-vpc.html
  - https://support.huaweicloud.com/eu/tr-aos/vpc-vpc.html
