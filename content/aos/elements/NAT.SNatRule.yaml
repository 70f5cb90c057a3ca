name: NAT.SNatRule
kind: element
service: NAT

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_nat_snat_rule }

fields:
  - name: subnetId
    type: string
    typeName: HuaweiCloud.VPC.Subnet.Id
    references: VPC.Subnet
    required: true
    constraints: { maxLength: 64, format: uuid }

  - name: floatingIpId
    type: string
    typeName: HuaweiCloud.VPC.EIP.Id
    references: VPC.EIP
    required: true

  - name: natGatewayId
    type: string
    references: NAT.Instance
    required: true
    constraints: { maxLength: 64, format: uuid }

outputs:
  - name: refID
    type: string

relationships:
  - { kind: ContainedIn, target: NAT.Instance }
  - { kind: ConnectsTo, target: VPC.EIP }
  - { kind: ConnectsTo, target: VPC.Subnet }
requirementNames: [natGatewayId]

sources:
  - https://support.huaweicloud.com/tr-aos/nat-snatrule.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/nat-snatrule.html
  - https://support.huaweicloud.com/eu/tr-aos/nat-snatrule.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/nat-snatrule.html
