name: CDN.PreheatJob
kind: element
service: CDN

summary:
  en: Fills the CDN's cache with given files before anyone asks for them.
  zh: 创建预热任务，在用户访问之前把文件缓存到 CDN。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_cdn_cache_preheat }

fields:
  - name: urls
    type: list(string)
    required: true
    description:
      en: The addresses of the files to cache.
      zh: 要预热的文件 URL。
    rule:
      en: Name files, not directories, in up to 10,240 characters each.
      zh: 只支持文件，不支持目录；每个 URL 最长 10240 个字符。

outputs:
  - name: refID
    type: string
    description:
      en: The job's ID.
      zh: 任务的 ID。

relationships: []

samples:
  - title:
      en: Cache a release's assets in advance
      zh: 提前缓存新版本的静态资源
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        domain-name:
          type: string
          default: www.example.com
          description: Your domain

      node_templates:
        preheat:
          type: HuaweiCloud.CDN.PreheatJob
          properties:
            urls:
              - concat: ['https://', { get_input: domain-name }, /app.js]
              - concat: ['https://', { get_input: domain-name }, /app.css]

      outputs:
        preheat-id:
          value: { get_attribute: [preheat, refID] }

sources:
  - https://support.huaweicloud.com/tr-aos/cdn-preheatjob.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/cdn-preheatjob.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cdn-preheatjob.html
  - https://support.huaweicloud.com/eu/tr-aos/cdn-preheatjob.html
