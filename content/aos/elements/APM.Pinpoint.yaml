name: APM.Pinpoint
kind: element
service: APM
aliases: [APM.PinPoint]
policy: true

fields:
  - name: name
    type: string
    required: true
    constraints:
      pattern: ^[a-zA-Z][0-9a-zA-Z-_]*$

outputs: []

relationships: []

sources:
  - https://support.huaweicloud.com/tr-aos/apm-pinpoint.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/apm-pinpoint.html
  - https://support.huaweicloud.com/eu/tr-aos/apm-pinpoint.html
  - https://support.huaweicloud.com/tr-aos/aos_01_4156.html
