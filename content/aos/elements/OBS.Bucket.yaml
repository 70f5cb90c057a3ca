name: OBS.Bucket
kind: element
service: OBS

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_obs_bucket }

fields:
  - name: acl
    type: string
    required: true
    default: private
    constraints: { values: [private, public-read, public-read-write] }

  - name: name
    type: string
    required: false
    constraints:
      minLength: 3
      maxLength: 63
      pattern: ^[a-z]([-a-z0-9]*[a-z0-9])?$

  - name: location
    type: string
    required: false

outputs:
  - name: refName
    type: string

relationships: []

sources:
  - https://support.huaweicloud.com/tr-aos/obs-bucket.html
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/obs-bucket.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/obs-bucket.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/obs-bucket.html
