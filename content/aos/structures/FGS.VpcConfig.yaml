name: FGS.VpcConfig
kind: structure
service: FGS
unmarkedLists: true

fields:
  - name: subnetIds
    type: list(string)
    typeName: HuaweiCloud.VPC.Subnet.Id
    references: VPC.Subnet
    required: true

  - name: vpcSecurityGroupIds
    type: list(string)
    typeName: HuaweiCloud.VPC.SecurityGroup.Id
    references: VPC.SecurityGroup
    required: true

sources:
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-fgs-vpcconfig.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-fgs-vpcconfig.html
