name: FGS.Environment
kind: structure
service: FGS
unmarkedLists: true

fields:
  - name: variables
    type: map(any)
    required: true

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-fgs-environment.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-fgs-environment.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-fgs-environment.html
