name: CDN.Https
kind: element
service: CDN

fields:
  - name: domainId
    type: string
    typeName: HuaweiCloud.CDN.Domain.Id
    references: CDN.Domain
    required: true

  - name: certName
    type: string
    required: true

  - name: httpsStatus
    type: integer
    required: true
    constraints: { min: 0, max: 2 }

  - name: certificate
    type: string
    typeName: secret
    required: false
    sensitive: true

  - name: privateKey
    type: string
    typeName: secret
    required: false
    sensitive: true

  - name: forceRedirectHttps
    type: boolean
    required: false

  - name: http2
    type: boolean
    required: false

outputs:
  - name: refID
    type: string

relationships:
  - { kind: ConnectsTo, target: CDN.Domain }

sources:
  - https://support.huaweicloud.com/tr-aos/cdn-https.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cdn-https.html
  - https://support.huaweicloud.com/eu/tr-aos/cdn-https.html
  - https://www.huaweicloud.com/guide/productsdesc-bms_f6c06f4b2d1e60a4a326158ca02b7b05support0
