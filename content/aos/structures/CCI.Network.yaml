name: CCI.Network
kind: structure
service: CCI
unmarkedLists: true

summary:
  en: The network in which a `CCI.Namespace` runs its workloads.
  zh: '`CCI.Namespace` 中工作负载所用的网络。'

fields:
  - name: vpcId
    type: string
    typeName: HuaweiCloud.VPC.VPC.Id
    references: VPC.VPC
    required: true
    description:
      en: The ID of the VPC that the namespace belongs to.
      zh: 命名空间所属 VPC 的 ID。

  - name: securityGroupId
    type: string
    typeName: HuaweiCloud.VPC.SecurityGroup.Id
    references: VPC.SecurityGroup
    required: true
    description:
      en: The ID of the security group that filters the namespace's traffic.
      zh: 命名空间所用安全组的 ID。
    rule:
      en: Allow both TCP and UDP, or Services will not work. Huawei suggests copying the rules of `kubernetes.io-default-sg`.
      zh: 须放通 TCP 和 UDP，Service 才能正常工作。华为建议参照 `kubernetes.io-default-sg` 配置规则。

  - name: availableZone
    type: string
    typeName: HuaweiCloud.ECS.AvailabilityZone.Name
    required: true
    description:
      en: The subnet's availability zone. Note that the name is not `availabilityZone`.
      zh: 子网所在的可用区。注意字段名不是 `availabilityZone`。
    rule:
      en: 'Just three regions have it: CN North-Beijing1, CN North-Beijing4 and CN East-Shanghai1.'
      zh: 仅华北-北京一、华北-北京四和华东-上海一支持。

  - name: subnetId
    type: string
    typeName: HuaweiCloud.VPC.Subnet.Id
    references: VPC.Subnet
    required: true
    description:
      en: The subnet's network ID.
      zh: 子网的网络 ID。

  - name: networkType
    type: string
    required: true
    description:
      en: The network model for containers.
      zh: 容器网络模型。
    constraints: { values: [underlay_neutron] }

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-cci-network.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-cci-network.html
