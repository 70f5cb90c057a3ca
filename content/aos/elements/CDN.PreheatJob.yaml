name: CDN.PreheatJob
kind: element
service: CDN

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_cdn_cache_preheat }

fields:
  - name: urls
    type: list(string)
    required: true

outputs:
  - name: refID
    type: string

relationships: []

sources:
  - https://support.huaweicloud.com/tr-aos/cdn-preheatjob.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/cdn-preheatjob.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cdn-preheatjob.html
  - https://support.huaweicloud.com/eu/tr-aos/cdn-preheatjob.html
