name: VPCEndpoint.EndpointService
kind: element
service: VPCEndpoint

summary:
  en: Offers a server, virtual IP address or load balancer to other VPCs through endpoints.
  zh: 把云服务器、虚拟 IP 或负载均衡器发布为终端节点服务，供其他 VPC 访问。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_vpcep_service }

fields:
  - name: serverType
    type: string
    required: true
    description:
      en: The type of the backend resource. The output of the same name gives `VM`, `VIP` or `LB`.
      zh: 后端资源的类型。同名输出的取值为 `VM`、`VIP` 或 `LB`。

  - name: ports
    type: list(object)
    structure: VPCEndpoint.Ports
    required: true
    description:
      en: Which endpoint ports lead to which backend ports.
      zh: 终端节点端口与后端端口的映射。

  - name: serviceType
    type: string
    required: false
    description:
      en: The endpoint service's type.
      zh: 终端节点服务的类型。

  - name: vpcId
    type: string
    typeName: HuaweiCloud.VPC.VPC.Id
    references: VPC.VPC
    required: false
    description:
      en: The ID of the backend's VPC.
      zh: 后端资源所在 VPC 的 ID。

  - name: portId
    type: string
    required: false
    description:
      en: The ID by which the backend resource is found.
      zh: 用于标识后端资源的 ID。
    constraints: { format: uuid }

  - name: approvalEnabled
    type: boolean
    required: false
    description:
      en: Whether connections must be approved.
      zh: 连接是否需要审批。

  - name: dnsNames
    type: list(string)
    required: false
    description:
      en: The endpoint service's domain names.
      zh: 终端节点服务的域名。
    rule:
      en: It is for the interface type alone, and Huawei reserves it for `op_service` users.
      zh: 仅适用于接口型，且华为文档称仅限 `op_service` 用户使用。

outputs:
  - name: serverType
    type: string
    description:
      en: '`VM` for a server, `VIP` for a virtual IP address, `LB` for a load balancer.'
      zh: 后端资源类型：`VM` 为云服务器，`VIP` 为虚拟 IP，`LB` 为负载均衡器。

relationships:
  - { kind: ContainedIn, target: VPC.VPC }

samples:
  - title:
      en: Offer a load balancer to other VPCs
      zh: 把负载均衡器开放给其他 VPC
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        vpc-cidr:
          type: string
          default: 192.168.0.0/16
          description: Address range of the VPC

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

        balancer:
          type: HuaweiCloud.ULB.LoadBalancer
          properties:
            name: web-balancer
            subnetId: { get_attribute: [subnet, neutron_subnet_id] }
          requirements:
            - subnetId: { node: subnet }

        listener:
          type: HuaweiCloud.ULB.Listener
          properties:
            name: http
            loadBalancerId: { get_reference: balancer }
            protocol: HTTP
            port: 80
          requirements:
            - loadBalancerId: { node: balancer }

        endpoint-service:
          type: HuaweiCloud.VPCEndpoint.EndpointService
          properties:
            vpcId: { get_reference: vpc }
            serverType: LB
            portId: { get_attribute: [balancer, vip_port_id] }
            approvalEnabled: true
            ports:
              - protocol: TCP
                clientPort: 80
                serverPort: 80
          requirements:
            - vpcId: { node: vpc }
            - portId: { node: balancer }

      outputs:
        type:
          value: { get_attribute: [endpoint-service, serverType] }

sources:
  - https://support.huaweicloud.com/tr-aos/vpcendpoint-endpointservice.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/vpcendpoint-endpointservice.html
  - https://support.huaweicloud.com/eu/tr-aos/vpcendpoint-endpointservice.html
