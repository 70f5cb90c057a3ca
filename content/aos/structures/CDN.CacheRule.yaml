name: CDN.CacheRule
kind: structure
service: CDN
unmarkedLists: true

fields:
  - name: priority
    type: integer
    required: true
    default: 1
    constraints: { min: 1, max: 100 }

  - name: ruleType
    type: string
    required: true
    default: any
    constraints: { values: [any, file, directory] }

  - name: ttlType
    type: string
    required: true
    constraints: { values: [second, minute, hour, day] }

  - name: ttl
    type: integer
    required: true
    constraints: { min: 0 }
    advisory: { max: 365 }

  - name: content
    type: string
    required: false

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-cdn-cacherule.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-cdn-cacherule.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-cdn-cacherule.html
