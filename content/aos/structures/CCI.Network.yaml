name: CCI.Network
kind: structure
service: CCI
unmarkedLists: true

fields:
  - name: vpcId
    type: string
    typeName: HuaweiCloud.VPC.VPC.Id
    references: VPC.VPC
    required: true

  - name: securityGroupId
    type: string
    typeName: HuaweiCloud.VPC.SecurityGroup.Id
    references: VPC.SecurityGroup
    required: true

  - name: availableZone
    type: string
    typeName: HuaweiCloud.ECS.AvailabilityZone.Name
    required: true

  - name: subnetId
    type: string
    typeName: HuaweiCloud.VPC.Subnet.Id
    references: VPC.Subnet
    required: true

  - name: networkType
    type: string
    required: true
    constraints: { values: [underlay_neutron] }

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-cci-network.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-cci-network.html
