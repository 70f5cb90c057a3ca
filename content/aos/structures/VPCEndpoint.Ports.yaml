name: VPCEndpoint.Ports
kind: structure
service: VPCEndpoint
unmarkedLists: true

fields:
  - name: clientPort
    type: integer
    required: true
    constraints: { min: 1, max: 65535 }

  - name: protocol
    type: string
    required: true
    default: TCP
    constraints: { values: [TCP, UDP] }

  - name: serverPort
    type: integer
    required: true
    constraints: { min: 1, max: 65535 }

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-vpcendpoints-ports.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-vpcendpoints-ports.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-vpcendpoints-ports.html
