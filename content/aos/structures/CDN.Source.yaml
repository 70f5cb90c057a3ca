name: CDN.Source
kind: structure
service: CDN
unmarkedLists: true

summary:
  en: A server from which the CDN fetches a domain's content.
  zh: CDN 为加速域名回源的一个源站。

fields:
  - name: activeStandby
    type: string
    required: true
    description:
      en: '`master` for the main origin, `slave` for its fallback.'
      zh: '`master` 为主源站，`slave` 为备源站。'
    constraints: { values: [master, slave] }
    rule:
      en: There must be a `master`. You can do without a `slave`.
      zh: 主源站必须有，备源站可以没有。

  - name: originType
    type: string
    required: true
    description:
      en: 'How `ipOrDomain` is written: as an IP address (`ipaddr`) or a name (`domain`).'
      zh: '`ipOrDomain` 是 IP 地址（`ipaddr`）还是域名（`domain`）。'
    constraints: { values: [ipaddr, domain] }

  - name: ipOrDomain
    type: string
    required: true
    description:
      en: Where to find the origin.
      zh: 源站的 IP 地址或域名。

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-cdn-source.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-cdn-source.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-cdn-source.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-cdn-source.html
