name: ULB.LoadBalancer
kind: element
service: ULB

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_lb_loadbalancer }

fields:
  - name: subnetId
    type: string
    typeName: HuaweiCloud.VPC.Subnet.All.Id
    references: VPC.Subnet
    required: true

  - name: name
    type: string
    required: false
    constraints: { maxLength: 64 }
    advisory:
      pattern: ^[A-Za-z0-9_-]*$

  - name: vipAddress
    type: string
    typeName: ip
    required: false
    constraints: { format: ip }

  - name: description
    type: string
    required: false
    constraints: { maxLength: 255 }

  - name: publicIpId
    type: string
    references: VPC.EIP
    required: false

outputs:
  - name: refID
    type: string

  - name: refName
    type: string

  - name: vip_port_id
    type: string

  - name: vip_address
    type: string

relationships:
  - { kind: ConnectsTo, target: VPC.EIP }
  - { kind: ConnectsTo, target: VPC.Subnet }

sources:
  - https://support.huaweicloud.com/tr-aos/ulb-loadbalancer.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/ulb-loadbalancer.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/ulb-loadbalancer.html
