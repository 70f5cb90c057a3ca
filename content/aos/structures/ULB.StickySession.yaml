name: ULB.StickySession
kind: structure
service: ULB
unmarkedLists: true

summary:
  en: Keeps a client's requests on one server of a `ULB.Pool`.
  zh: '`ULB.Pool` 的会话保持配置。'

fields:
  - name: type
    type: string
    required: true
    description:
      en: How a client is recognised. The source IP address is the only way.
      zh: 识别客户端的方式，目前只支持源 IP 地址。
    constraints: { values: [SOURCE_IP] }

sources:
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-ulb-stickysession.html
  - https://support.huaweicloud.com/intl/es-us/ae-ad-1-usermanual-aos/datatypes-ulb-stickysession.html
