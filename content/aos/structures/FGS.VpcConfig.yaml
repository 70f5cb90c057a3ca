name: FGS.VpcConfig
kind: structure
service: FGS
unmarkedLists: true

summary:
  en: Connects a function to a VPC.
  zh: 函数访问 VPC 的配置。

fields:
  - name: subnetIds
    type: list(string)
    typeName: HuaweiCloud.VPC.Subnet.Id
    references: VPC.Subnet
    required: true
    description:
      en: The IDs of the subnets to connect to.
      zh: 函数接入的子网的 ID。

  - name: vpcSecurityGroupIds
    type: list(string)
    typeName: HuaweiCloud.VPC.SecurityGroup.Id
    references: VPC.SecurityGroup
    required: true
    description:
      en: The IDs of the security groups to apply.
      zh: 函数所用安全组的 ID。

sources:
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-fgs-vpcconfig.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-fgs-vpcconfig.html
