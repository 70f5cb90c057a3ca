name: ULB.Pool
kind: element
service: ULB

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_lb_pool }

fields:
  - name: protocol
    type: string
    required: true
    constraints: { values: [HTTP, TCP] }

  - name: lbAlgorithm
    type: string
    required: true
    default: ROUND_ROBIN
    constraints: { values: [ROUND_ROBIN, LEAST_CONNECTIONS, SOURCE_IP] }

  - name: listenerId
    type: string
    references: ULB.Listener
    required: true

  - name: name
    type: string
    required: false
    constraints: { maxLength: 64 }
    advisory:
      pattern: ^[A-Za-z0-9_-]*$

  - name: sessionPersistence
    type: object
    structure: ULB.StickySession
    required: false
    default: { type: SOURCE_IP }

outputs:
  - name: refID
    type: string

relationships:
  - { kind: ContainedIn, target: ULB.Listener }

sources:
  - https://support.huaweicloud.com/tr-aos/ulb-pool.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/ulb-pool.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/ulb-pool.html
