name: VPC.Subnet
kind: element
service: VPC

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_vpc_subnet }

coverage:
  fields: partial
  outputs: partial
  relationships: partial
  note:
    en: Only some of the properties, outputs and relationships in Huawei's documentation were seen, so there may be more.
    zh: 华为文档中的属性、输出和关联关系只见到一部分，实际可能更多。

fields:
  - name: vpcId
    type: string
    typeName: HuaweiCloud.VPC.VPC.Id
    references: VPC.VPC
    required: true

  - name: name
    type: string
    default: ''
    constraints: { maxLength: 64 }
    advisory:
      pattern: ^[A-Za-z0-9_-]*$

  - name: dnsList
    type: list(string)
    typeName: ip
    required: false
    constraints: { format: ip }

  - name: secondaryDns
    type: string
    typeName: ip
    constraints: { format: ip }

  - name: gateway
    type: string
    typeName: ip
    default: '192.168.1.1'
    constraints: { format: ip }

  - name: availabilityZone

  - name: primaryDns

  - name: cidr
    type: string
    inferred: true

  - name: dhcpEnable
    type: boolean
    inferred: true

  - name: vpc
    inferred: true

outputs:
  - name: refName
    inferred: true

  - name: neutron_subnet_id

relationships:
  - { kind: ContainedIn, target: VPC.VPC }
requirementNames: [vpcId]

sources:
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/vpc-subnet.html
  - https://huaweicloud.com/guide/productsdesc-bms_645d226bb71b0a05b3798511c3389eddsupport1
  - https://huaweicloud.com/s/JeWNjuS4uuS6keahjOmdoueYpue7iOerryU/t_30_p_5/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
  - https://huaweicloud.com/s/JXZwY-S5i-mXtOS6kumAmiU/t_30_p_1/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
  - https://huaweicloud.com/s/JeengeS6umRucyU/t_30_p_1/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
  - https://support.huaweicloud.com/tr-aos/ulb-loadbalancer.html
