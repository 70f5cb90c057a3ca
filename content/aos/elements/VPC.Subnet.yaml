name: VPC.Subnet
kind: element
service: VPC

summary:
  en: Creates a subnet, the part of a VPC's address range that resources connect to.
  zh: 在 VPC 中创建子网，供云资源接入。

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
    description:
      en: The ID of the VPC that the subnet belongs to.
      zh: 子网所属 VPC 的 ID。
    rule:
      en: If this blueprint creates it, also list that element under `requirements`.
      zh: 若由本模板创建，还须在 `requirements` 中声明对该元素的依赖。

  - name: name
    type: string
    default: ''
    description:
      en: The subnet's name.
      zh: 子网的名称。
    constraints: { maxLength: 64 }
    advisory:
      pattern: ^[A-Za-z0-9_-]*$
    rule:
      en: No two subnets of a VPC may share a name. Without one, a name is generated.
      zh: 同一 VPC 内不能重名；不设置则自动生成。

  - name: dnsList
    type: list(string)
    typeName: ip
    required: false
    description:
      en: The subnet's full list of DNS servers. Use it when two are not enough.
      zh: 子网的完整 DNS 服务器列表，需要两个以上 DNS 时使用。
    constraints: { format: ip }
    rule:
      en: Repeat `primaryDns` and `secondaryDns` in it. A subnet that sets none of these three has no DNS.
      zh: 须包含 `primaryDns` 和 `secondaryDns` 的值。三者都不设置时，子网没有 DNS 服务器。

  - name: secondaryDns
    type: string
    typeName: ip
    description:
      en: The address of the fallback DNS server.
      zh: 备用 DNS 服务器的地址。
    constraints: { format: ip }

  - name: gateway
    type: string
    typeName: ip
    default: '192.168.1.1'
    description:
      en: The IP address of the subnet's gateway.
      zh: 子网的网关地址。
    constraints: { format: ip }
    rule:
      en: It must be within `cidr`.
      zh: 须在 `cidr` 网段内。

  - name: availabilityZone
    description:
      en: The availability zone in which to create the subnet.
      zh: 子网所在的可用区。

  - name: primaryDns
    description:
      en: The address of the preferred DNS server.
      zh: 首选 DNS 服务器的地址。
    rule:
      en: Without this or `dnsList`, the subnet has no DNS.
      zh: 该属性和 `dnsList` 都不设置时，子网没有 DNS。

  - name: cidr
    type: string
    inferred: true
    description:
      en: The subnet's address range, as a CIDR block.
      zh: 子网的网段，采用 CIDR 格式。

  - name: dhcpEnable
    type: boolean
    inferred: true
    description:
      en: Whether the subnet hands out addresses by DHCP.
      zh: 子网是否开启 DHCP。

  - name: vpc
    inferred: true
    description:
      en: One of Huawei's samples has this where the others have `vpcId`. Prefer `vpcId`.
      zh: 华为的一个样例用它代替了 `vpcId`，建议使用 `vpcId`。

outputs:
  - name: refName
    inferred: true
    description:
      en: The subnet's name.
      zh: 子网的名称。

  - name: neutron_subnet_id
    description:
      en: The subnet's ID in Neutron. `ULB.LoadBalancer` and `ULB.Member` need this one for `subnetId`.
      zh: 子网的 Neutron ID，`ULB.LoadBalancer` 和 `ULB.Member` 的 `subnetId` 须使用该值。

relationships:
  - { kind: ContainedIn, target: VPC.VPC }
requirementNames: [vpcId]

samples:
  - title:
      en: A VPC with one subnet
      zh: 包含一个子网的 VPC
    description:
      en: Not all of this element's properties are known, so the service may ask for more than this sets.
      zh: 该元素的属性并未全部收录，实际部署时可能还需设置其他属性。
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        vpc-cidr:
          type: string
          default: 192.168.0.0/16
          description: Address range of the VPC
        dns-server:
          type: string
          default: 192.168.1.2
          description: Your DNS server
        zone:
          type: HuaweiCloud.ECS.AvailabilityZone.Name
          default: cn-north-4a
          description: An availability zone of your region

      node_templates:
        vpc:
          type: HuaweiCloud.VPC.VPC
          properties:
            name: demo-vpc
            cidr: { get_input: vpc-cidr }

        subnet:
          type: HuaweiCloud.VPC.Subnet
          properties:
            name: demo-subnet
            vpcId: { get_reference: vpc }
            cidr: 192.168.1.0/24
            gateway: 192.168.1.1
            dhcpEnable: true
            primaryDns: { get_input: dns-server }
            availabilityZone: { get_input: zone }
          requirements:
            - vpcId: { node: vpc }

      outputs:
        subnet-id:
          value: { get_attribute: [subnet, refID] }

sources:
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/vpc-subnet.html
  - https://huaweicloud.com/guide/productsdesc-bms_645d226bb71b0a05b3798511c3389eddsupport1
  - https://huaweicloud.com/s/JeWNjuS4uuS6keahjOmdoueYpue7iOerryU/t_30_p_5/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
  - https://huaweicloud.com/s/JXZwY-S5i-mXtOS6kumAmiU/t_30_p_1/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
  - https://huaweicloud.com/s/JeengeS6umRucyU/t_30_p_1/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
  - https://support.huaweicloud.com/tr-aos/ulb-loadbalancer.html
