name: VPC.SecurityGroup
kind: element
service: VPC

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_networking_secgroup }

fields:
  - name: name
    type: string
    required: false
    constraints: { minLength: 1, maxLength: 64 }
    advisory:
      pattern: '^[-_.a-zA-Z0-9\u4e00-\u9fa5]*$'

outputs:
  - name: refID
    type: string

  - name: refName
    type: string

relationships:
  - { kind: ContainedIn, target: VPC.VPC }

sources:
  - https://support.huaweicloud.com/tr-aos/vpc-securitygroup.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/vpc-securitygroup.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/vpc-securitygroup.html
  - https://support.huaweicloud.com/eu/tr-aos/vpc-securitygroup.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/vpc-securitygroup.html
