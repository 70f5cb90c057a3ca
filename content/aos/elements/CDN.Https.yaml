name: CDN.Https
kind: element
service: CDN

summary:
  en: Serves a CDN domain over HTTPS with your certificate.
  zh: 为加速域名配置证书并开启 HTTPS。

fields:
  - name: domainId
    type: string
    typeName: HuaweiCloud.CDN.Domain.Id
    references: CDN.Domain
    required: true
    description:
      en: The ID of the `CDN.Domain` to configure.
      zh: 要配置的加速域名（`CDN.Domain`）的 ID。

  - name: certName
    type: string
    required: true
    description:
      en: What to call the certificate.
      zh: 证书名称。

  - name: httpsStatus
    type: integer
    required: true
    description:
      en: '`0` turns HTTPS off. `2` turns it on and fetches from the origin over HTTP. `1` turns it on and fetches with the visitor''s protocol, according to the Chinese edition; the English one says HTTPS.'
      zh: '`0` 表示关闭 HTTPS；`2` 表示开启并以 HTTP 回源；`1` 表示开启且回源协议跟随请求（英文版文档称以 HTTPS 回源）。'
    constraints: { min: 0, max: 2 }

  - name: certificate
    type: string
    typeName: secret
    required: false
    sensitive: true
    description:
      en: The content of the certificate.
      zh: 证书内容。
    rule:
      en: Use PEM format. It can be omitted only when `httpsStatus` is `0`.
      zh: 须为 PEM 格式；仅当 `httpsStatus` 为 `0` 时可以省略。

  - name: privateKey
    type: string
    typeName: secret
    required: false
    sensitive: true
    description:
      en: The certificate's private key.
      zh: 证书的私钥。
    rule:
      en: Use PEM format. It can be omitted only when `httpsStatus` is `0`.
      zh: 须为 PEM 格式；仅当 `httpsStatus` 为 `0` 时可以省略。

  - name: forceRedirectHttps
    type: boolean
    required: false
    description:
      en: Whether HTTP visitors are redirected to HTTPS.
      zh: 是否把 HTTP 请求强制跳转到 HTTPS。

  - name: http2
    type: boolean
    required: false
    description:
      en: Whether to offer HTTP/2.
      zh: 是否开启 HTTP/2。

outputs:
  - name: refID
    type: string
    description:
      en: The HTTPS configuration's ID.
      zh: HTTPS 配置的 ID。

relationships:
  - { kind: ConnectsTo, target: CDN.Domain }

samples:
  - title:
      en: HTTPS only, with HTTP/2
      zh: 强制 HTTPS 并开启 HTTP/2
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        domain-name:
          type: string
          default: www.example.com
          description: Your domain
        certificate:
          type: secret
          description: The certificate, in PEM format
        private-key:
          type: secret
          description: Its private key, in PEM format

      node_templates:
        domain:
          type: HuaweiCloud.CDN.Domain
          properties:
            domainName: { get_input: domain-name }
            businessType: web
            sources:
              - activeStandby: master
                originType: domain
                ipOrDomain: origin.example.com

        https:
          type: HuaweiCloud.CDN.Https
          properties:
            domainId: { get_reference: domain }
            httpsStatus: 1
            certName: site-certificate
            certificate: { get_input: certificate }
            privateKey: { get_input: private-key }
            forceRedirectHttps: true
            http2: true
          requirements:
            - domainId: { node: domain }

sources:
  - https://support.huaweicloud.com/tr-aos/cdn-https.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cdn-https.html
  - https://support.huaweicloud.com/eu/tr-aos/cdn-https.html
  - https://www.huaweicloud.com/guide/productsdesc-bms_f6c06f4b2d1e60a4a326158ca02b7b05support0
