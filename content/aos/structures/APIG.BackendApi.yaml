name: APIG.BackendApi
kind: structure
service: APIG
unmarkedLists: true

fields:
  - name: urlDomain
    type: string
    required: true
    constraints: { maxLength: 255 }

  - name: reqUri
    type: string
    required: true
    constraints: { minLength: 3, maxLength: 512 }

  - name: reqMethod
    type: string
    required: true
    constraints: { values: [GET, POST, DELETE, PUT, PATCH, HEAD, OPTIONS, ANY] }

  - name: reqProtocol
    type: string
    required: true
    constraints: { values: [HTTP, HTTPS] }

  - name: remark
    type: string
    required: false
    constraints: { maxLength: 255 }

  - name: timeout
    type: integer
    required: false
    constraints: { min: 1, max: 60000 }

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-apig-backendapi.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-apig-backendapi.html
