name: CDN.RefreshJob
kind: element
service: CDN

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_cdn_cache_refresh }

fields:
  - name: urls
    type: list(string)
    required: true

  - name: type
    type: string
    required: false
    default: file
    constraints: { values: [file, directory] }

outputs:
  - name: refID
    type: string

relationships: []

sources:
  - https://support.huaweicloud.com/tr-aos/cdn-refreshjob.html
  - https://support.huaweicloud.com/eu/tr-aos/cdn-refreshjob.html
