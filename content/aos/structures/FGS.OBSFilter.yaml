name: FGS.OBSFilter
kind: structure
service: FGS
unmarkedLists: true

fields:
  - name: object
    type: object
    structure: FGS.OBSFilterObject
    required: true

sources:
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-fgs-obsfilter.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-fgs-obsfilter.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-fgs-obsfilter.html
