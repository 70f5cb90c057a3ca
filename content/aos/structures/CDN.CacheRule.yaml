name: CDN.CacheRule
kind: structure
service: CDN
unmarkedLists: true

summary:
  en: Says how long the CDN caches certain content.
  zh: 规定某类内容在 CDN 上的缓存时长。

fields:
  - name: priority
    type: integer
    required: true
    default: 1
    description:
      en: Among rules that match, the one with the largest priority applies.
      zh: 规则的优先级，数值越大越优先。
    constraints: { min: 1, max: 100 }

  - name: ruleType
    type: string
    required: true
    default: any
    description:
      en: '`any` covers all content, `file` goes by extension, and `directory` by path.'
      zh: '`any` 匹配所有内容，`file` 按文件后缀匹配，`directory` 按目录匹配。'
    constraints: { values: [any, file, directory] }

  - name: ttlType
    type: string
    required: true
    description:
      en: The unit in which `ttl` is counted.
      zh: '`ttl` 的时间单位。'
    constraints: { values: [second, minute, hour, day] }

  - name: ttl
    type: integer
    required: true
    description:
      en: The time to keep content in the cache.
      zh: 缓存时长。
    constraints: { min: 0 }
    advisory: { max: 365 }
    rule:
      en: It cannot come to more than 365 days. Huawei does not say which unit its range of numbers is for.
      zh: 最长为 365 天。华为文档未说明其数值范围对应哪种单位。

  - name: content
    type: string
    required: false
    description:
      en: The file extensions or directories that the rule covers.
      zh: 规则匹配的文件后缀或目录。
    rule:
      en: Separate them with `;`. Leave it empty when `ruleType` is `any`.
      zh: 多项用 `;` 分隔；`ruleType` 为 `any` 时留空。

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-cdn-cacherule.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-cdn-cacherule.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-cdn-cacherule.html
