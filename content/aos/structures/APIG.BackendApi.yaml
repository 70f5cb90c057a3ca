name: APIG.BackendApi
kind: structure
service: APIG
unmarkedLists: true

summary:
  en: The web server to which an API forwards requests.
  zh: API 转发请求的目标 Web 服务。

fields:
  - name: urlDomain
    type: string
    required: true
    description:
      en: The server's address, with its port.
      zh: 后端服务的地址和端口。
    constraints: { maxLength: 255 }

  - name: reqUri
    type: string
    required: true
    description:
      en: The path to forward to.
      zh: 转发到后端的路径。
    constraints: { minLength: 3, maxLength: 512 }
    rule:
      en: It must follow URI syntax.
      zh: 须符合 URI 规范。

  - name: reqMethod
    type: string
    required: true
    description:
      en: The HTTP method to forward with.
      zh: 转发到后端时使用的 HTTP 方法。
    constraints: { values: [GET, POST, DELETE, PUT, PATCH, HEAD, OPTIONS, ANY] }

  - name: reqProtocol
    type: string
    required: true
    description:
      en: The protocol to forward with.
      zh: 转发到后端时使用的协议。
    constraints: { values: [HTTP, HTTPS] }

  - name: remark
    type: string
    required: false
    description:
      en: Your own remarks on the backend.
      zh: 后端的备注。
    constraints: { maxLength: 255 }

  - name: timeout
    type: integer
    required: false
    description:
      en: How long the gateway waits for an answer, in milliseconds.
      zh: 网关等待后端响应的超时时间，单位为毫秒。
    constraints: { min: 1, max: 60000 }

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-apig-backendapi.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-apig-backendapi.html
