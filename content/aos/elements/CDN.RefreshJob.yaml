name: CDN.RefreshJob
kind: element
service: CDN

summary:
  en: Makes the CDN replace its cached copies of given files or directories.
  zh: 创建刷新任务，更新 CDN 上已缓存的文件或目录。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_cdn_cache_refresh }

fields:
  - name: urls
    type: list(string)
    required: true
    description:
      en: The addresses whose cached copies are out of date.
      zh: 要刷新的 URL。
    rule:
      en: An address can have up to 10,240 characters.
      zh: 每个 URL 最长 10240 个字符。

  - name: type
    type: string
    required: false
    default: file
    description:
      en: What the addresses in `urls` point to.
      zh: '`urls` 中的地址指向文件还是目录。'
    constraints: { values: [file, directory] }

outputs:
  - name: refID
    type: string
    description:
      en: The job's ID.
      zh: 任务的 ID。

relationships: []

samples:
  - title:
      en: Refresh a directory
      zh: 刷新一个目录
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        domain-name:
          type: string
          default: www.example.com
          description: Your domain

      node_templates:
        refresh:
          type: HuaweiCloud.CDN.RefreshJob
          properties:
            type: directory
            urls:
              - concat: ['https://', { get_input: domain-name }, /images/]

      outputs:
        refresh-id:
          value: { get_attribute: [refresh, refID] }

sources:
  - https://support.huaweicloud.com/tr-aos/cdn-refreshjob.html
  - https://support.huaweicloud.com/eu/tr-aos/cdn-refreshjob.html
