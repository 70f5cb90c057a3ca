name: VPCEndpoint.Endpoint
kind: element
service: VPCEndpoint

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_vpcep_endpoint }

fields:
  - name: subnetId
    type: string
    references: VPC.Subnet
    required: true
    constraints: { format: uuid }

  - name: vpcId
    type: string
    typeName: HuaweiCloud.VPC.VPC.Id
    references: VPC.VPC
    required: true

  - name: endpointServiceId
    type: string
    references: VPCEndpoint.EndpointService
    required: true

  - name: enableDns
    type: boolean
    required: false
    default: true

outputs:
  - name: subnetId
    type: string

  - name: vpcId
    type: string

  - name: endpointServiceId
    type: string

relationships:
  - { kind: ContainedIn, target: VPCEndpoint.EndpointService }

sources:
  - https://support.huaweicloud.com/tr-aos/vpcendpoint-endpoint.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/vpcendpoint-endpoint.html
  - https://support.huaweicloud.com/eu/tr-aos/vpcendpoint-endpoint.html
