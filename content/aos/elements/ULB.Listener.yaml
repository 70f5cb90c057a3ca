name: ULB.Listener
kind: element
service: ULB

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_lb_listener }

fields:
  - name: protocol
    type: string
    required: true
    constraints: { values: [TCP, HTTP] }

  - name: loadBalancerId
    type: string
    references: ULB.LoadBalancer
    required: true

  - name: port
    type: integer
    required: true
    constraints: { min: 1, max: 65535 }

  - name: name
    type: string
    constraints: { maxLength: 64 }
    advisory:
      pattern: ^[A-Za-z0-9_-]*$

  - name: description
    type: string
    required: false
    constraints: { maxLength: 255 }

  - name: connectionLimit
    type: integer
    required: false
    constraints: { min: -1, max: 2147483647 }

outputs:
  - name: refID
    type: string

  - name: refName
    type: string

relationships:
  - { kind: ContainedIn, target: ULB.LoadBalancer }

sources:
  - https://support.huaweicloud.com/tr-aos/ulb-listener.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/ulb-listener.html
  - https://support.huaweicloud.com/eu/tr-aos/ulb-listener.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/ulb-listener.html
