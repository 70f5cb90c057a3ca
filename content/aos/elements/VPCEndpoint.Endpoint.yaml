name: VPCEndpoint.Endpoint
kind: element
service: VPCEndpoint

summary:
  en: Connects a VPC privately to an endpoint service of its own region.
  zh: 创建终端节点，使 VPC 通过内网访问同区域的终端节点服务。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_vpcep_endpoint }

fields:
  - name: subnetId
    type: string
    references: VPC.Subnet
    required: true
    description:
      en: The subnet to put the endpoint in, by its network ID.
      zh: 终端节点所在子网的网络 ID。
    constraints: { format: uuid }
    rule:
      en: It must be a subnet of `vpcId`.
      zh: 须为 `vpcId` 所指 VPC 下的子网。

  - name: vpcId
    type: string
    typeName: HuaweiCloud.VPC.VPC.Id
    references: VPC.VPC
    required: true
    description:
      en: The ID of the VPC that the endpoint belongs to.
      zh: 终端节点所属 VPC 的 ID。

  - name: endpointServiceId
    type: string
    references: VPCEndpoint.EndpointService
    required: true
    description:
      en: The ID of the endpoint service to connect to.
      zh: 要连接的终端节点服务的 ID。

  - name: enableDns
    type: boolean
    required: false
    default: true
    description:
      en: Whether the endpoint has a domain name.
      zh: 是否为终端节点启用域名。
    rule:
      en: It is for the interface type alone, and Huawei reserves it for `op_service` users.
      zh: 仅适用于接口型，且华为文档称仅限 `op_service` 用户使用。

outputs:
  - name: subnetId
    type: string
    description:
      en: The ID of the endpoint's subnet.
      zh: 终端节点所在子网的 ID。

  - name: vpcId
    type: string
    description:
      en: The ID of the endpoint's VPC.
      zh: 终端节点所在 VPC 的 ID。

  - name: endpointServiceId
    type: string
    description:
      en: The ID of the connected endpoint service.
      zh: 所连接终端节点服务的 ID。

relationships:
  - { kind: ContainedIn, target: VPCEndpoint.EndpointService }

samples:
  - title:
      en: Reach an existing endpoint service
      zh: 访问已有的终端节点服务
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        vpc-cidr:
          type: string
          default: 192.168.0.0/16
          description: Address range of the VPC
        endpoint-service-id:
          type: string
          default: 00000000-0000-0000-0000-000000000000
          description: Replace with the ID of your endpoint service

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
          requirements:
            - vpcId: { node: vpc }

        endpoint:
          type: HuaweiCloud.VPCEndpoint.Endpoint
          properties:
            endpointServiceId: { get_input: endpoint-service-id }
            vpcId: { get_reference: vpc }
            subnetId: { get_reference: subnet }
          requirements:
            - vpcId: { node: vpc }
            - subnetId: { node: subnet }

      outputs:
        endpoint-service:
          value: { get_attribute: [endpoint, endpointServiceId] }

sources:
  - https://support.huaweicloud.com/tr-aos/vpcendpoint-endpoint.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/vpcendpoint-endpoint.html
  - https://support.huaweicloud.com/eu/tr-aos/vpcendpoint-endpoint.html
