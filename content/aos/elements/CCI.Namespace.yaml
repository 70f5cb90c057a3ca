name: CCI.Namespace
kind: element
service: CCI

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_cci_namespace }

fields:
  - name: flavor
    type: string
    required: true
    default: general-computing
    constraints: { values: [gpu-accelerated, general-computing] }

  - name: network
    type: object
    structure: CCI.Network
    required: true
    default: { subnetId: unset, networkType: underlay_neutron, securityGroupId: unset, vpcId: unset, availableZone: unset }

  - name: name
    type: string
    required: false
    immutable: true
    constraints:
      maxLength: 25
      pattern: (^$)|(^[a-z]([-a-z0-9]*[a-z0-9])?$)
    advisory: { minLength: 3 }

outputs:
  - name: refName
    type: string

relationships:
  - { kind: ContainedIn, target: VPC.VPC }
  - { kind: ConnectsTo, target: VPC.SecurityGroup }
  - { kind: ConnectsTo, target: VPC.Subnet }

sources:
  - https://support.huaweicloud.com/tr-aos/cci-namespace.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/cci-namespace.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cci-namespace.html
  - https://support.huaweicloud.com/eu/tr-aos/cci-namespace.html
