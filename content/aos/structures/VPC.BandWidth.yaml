name: VPC.BandWidth
kind: structure
service: VPC
unmarkedLists: true

fields:
  - name: shareType
    type: string
    required: true
    constraints: { values: [PER, WHOLE] }

  - name: name
    type: string
    required: false
    constraints:
      minLength: 1
      maxLength: 64
      pattern: ^[a-zA-Z][0-9a-zA-Z-_]*$

  - name: chargeMode
    type: string
    required: false
    constraints: { values: [bandwidth, traffic] }

  - name: productId
    type: string
    required: false
    constraints: { maxLength: 64, format: uuid }

  - name: id
    type: string
    required: false
    constraints: { maxLength: 64, format: uuid }

  - name: size
    type: integer
    required: false
    constraints: { min: 1, max: 300 }

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-vpc-bandwidth.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-vpc-bandwidth.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-vpc-bandwidth.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-vpc-bandwidth.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/datatypes-vpc-bandwidth.html
