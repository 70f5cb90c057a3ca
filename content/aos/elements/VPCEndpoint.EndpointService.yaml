name: VPCEndpoint.EndpointService
kind: element
service: VPCEndpoint

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_vpcep_service }

fields:
  - name: serverType
    type: string
    required: true

  - name: ports
    type: list(object)
    structure: VPCEndpoint.Ports
    required: true

  - name: serviceType
    type: string
    required: false

  - name: vpcId
    type: string
    typeName: HuaweiCloud.VPC.VPC.Id
    references: VPC.VPC
    required: false

  - name: portId
    type: string
    required: false
    constraints: { format: uuid }

  - name: approvalEnabled
    type: boolean
    required: false

  - name: dnsNames
    type: list(string)
    required: false

outputs:
  - name: serverType
    type: string

relationships:
  - { kind: ContainedIn, target: VPC.VPC }

sources:
  - https://support.huaweicloud.com/tr-aos/vpcendpoint-endpointservice.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/vpcendpoint-endpointservice.html
  - https://support.huaweicloud.com/eu/tr-aos/vpcendpoint-endpointservice.html
