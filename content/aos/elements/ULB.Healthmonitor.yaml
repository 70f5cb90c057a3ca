name: ULB.Healthmonitor
kind: element
service: ULB

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_lb_monitor }

coverage:
  outputs: none
  relationships: none
  note:
    en: Huawei's lists of outputs and relationships were not seen.
    zh: 未见到华为文档中的输出和关联关系列表。

fields:
  - name: delay
    type: integer
    required: true
    default: 5
    constraints: { min: 0, max: 2147483647 }

  - name: poolId
    type: string
    references: ULB.Pool
    required: true

  - name: maxRetries
    type: integer
    required: true
    default: 3
    constraints: { min: 1, max: 10 }

  - name: name
    type: string
    required: false
    constraints: { maxLength: 64 }
    advisory:
      pattern: ^[A-Za-z0-9_-]*$

  - name: monitorPort
    type: integer
    required: false
    constraints: { min: 1, max: 65535 }

  - name: urlPath
    type: string
    required: false
    constraints: { minLength: 1, maxLength: 80 }
    advisory:
      pattern: ^/[0-9a-zA-Z-_?/.?#&=]*

  - name: httpMethod
    type: string
    required: false
    constraints: { values: [GET, HEAD, POST, PUT, DELETE, TRACE, OPTIONS, CONNECT, PATCH] }

  - name: timeout
    type: integer
    default: 10
    constraints: { min: 0, max: 2147483647 }

  - name: expectedCode
    type: string

  - name: type
    type: string
    constraints: { values: [TCP, HTTP, HTTPS, PING, TLS-HELLO] }
requirementNames: [poolId]

sources:
  - https://support.huaweicloud.com/tr-aos/ulb-healthmonitor.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/ulb-healthmonitor.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/ulb-healthmonitor.html
  - https://support.huaweicloud.com/intl/th-th/ae-ad-1-usermanual-aos/ulb-healthmonitor.html
  - https://huaweicloud.com/guide/productsdesc-bms_a0e417c2a641749305b46b0daaa23181support0
  - https://www.huaweicloud.com/guide/productsdesc-bms_a0e417c2a641749305b46b0daaa23181support1
  - https://huaweicloud.com/s/JeWmguS9leS7juWNjuS4uuS6keS4iumdouWvvOWHuueFp-eJhyU/t_30_p_11/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
