name: OBS.Bucket
kind: element
service: OBS

summary:
  en: Creates a bucket in Object Storage Service.
  zh: 在对象存储服务中创建桶。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_obs_bucket }

fields:
  - name: acl
    type: string
    required: true
    default: private
    description:
      en: 'Who can read and write: only you, everyone for reading, or everyone for both.'
      zh: 桶的访问权限：私有、公共读或公共读写。
    constraints: { values: [private, public-read, public-read-write] }

  - name: name
    type: string
    required: false
    description:
      en: The bucket's name.
      zh: 桶的名称。
    constraints:
      minLength: 3
      maxLength: 63
      pattern: ^[a-z]([-a-z0-9]*[a-z0-9])?$
    rule:
      en: No other bucket, in any account or region, may have it.
      zh: 须全局唯一。

  - name: location
    type: string
    required: false
    description:
      en: The region to create the bucket in. By default it is the one that you are working in.
      zh: 桶所在的区域，默认为当前区域。

outputs:
  - name: refName
    type: string
    description:
      en: The bucket's name.
      zh: 桶的名称。

relationships: []

samples:
  - title:
      en: A private bucket
      zh: 私有桶
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        bucket-name:
          type: string
          default: example-shop-files
          description: A name that no other bucket has

      node_templates:
        bucket:
          type: HuaweiCloud.OBS.Bucket
          properties:
            name: { get_input: bucket-name }
            acl: private

      outputs:
        bucket-name:
          value: { get_attribute: [bucket, refName] }

sources:
  - https://support.huaweicloud.com/tr-aos/obs-bucket.html
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/obs-bucket.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/obs-bucket.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/obs-bucket.html
