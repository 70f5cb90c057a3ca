name: VPCEndpoint.Ports
kind: structure
service: VPCEndpoint
unmarkedLists: true

summary:
  en: Forwards a port of an endpoint to a port of the backend.
  zh: 终端节点端口到后端端口的一条映射。

fields:
  - name: clientPort
    type: integer
    required: true
    description:
      en: The port on the endpoint's side.
      zh: 终端节点一侧的访问端口。
    constraints: { min: 1, max: 65535 }

  - name: protocol
    type: string
    required: true
    default: TCP
    description:
      en: The protocol to forward.
      zh: 转发的协议。
    constraints: { values: [TCP, UDP] }

  - name: serverPort
    type: integer
    required: true
    description:
      en: The port on the backend's side.
      zh: 后端资源一侧的服务端口。
    constraints: { min: 1, max: 65535 }

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-vpcendpoints-ports.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-vpcendpoints-ports.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-vpcendpoints-ports.html
