name: VPC.BandWidth
kind: structure
service: VPC
unmarkedLists: true

summary:
  en: The speed and billing of an elastic IP address.
  zh: 弹性公网 IP 的带宽大小和计费方式。

fields:
  - name: shareType
    type: string
    required: true
    description:
      en: Whether the address has the bandwidth to itself (`PER`) or shares it (`WHOLE`).
      zh: 独享带宽（`PER`）还是共享带宽（`WHOLE`）。
    constraints: { values: [PER, WHOLE] }

  - name: name
    type: string
    required: false
    description:
      en: The bandwidth's name.
      zh: 带宽的名称。
    constraints:
      minLength: 1
      maxLength: 64
      pattern: ^[a-zA-Z][0-9a-zA-Z-_]*$
    rule:
      en: No two in one tenant may share a name.
      zh: 同一租户内不能重名。

  - name: chargeMode
    type: string
    required: false
    description:
      en: Pay for the speed (`bandwidth`) or for the data transferred (`traffic`).
      zh: 按带宽（`bandwidth`）还是按流量（`traffic`）计费。
    constraints: { values: [bandwidth, traffic] }

  - name: productId
    type: string
    required: false
    description:
      en: The ID of the product to order.
      zh: 所订购产品的 ID。
    constraints: { maxLength: 64, format: uuid }

  - name: id
    type: string
    required: false
    description:
      en: The ID of a bandwidth that you already have.
      zh: 已有带宽的 ID。
    constraints: { maxLength: 64, format: uuid }

  - name: size
    type: integer
    required: false
    description:
      en: The bandwidth, in Mbit/s.
      zh: 带宽大小，单位为 Mbit/s。
    constraints: { min: 1, max: 300 }
    rule:
      en: Huawei asks for it with `PER`, though one of its samples omits it. With `WHOLE` and an `id`, it is ignored.
      zh: 华为文档要求 `PER` 时设置，但其样例有省略的情况。`WHOLE` 且指定了 `id` 时，该值被忽略。

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-vpc-bandwidth.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-vpc-bandwidth.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-vpc-bandwidth.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-vpc-bandwidth.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/datatypes-vpc-bandwidth.html
