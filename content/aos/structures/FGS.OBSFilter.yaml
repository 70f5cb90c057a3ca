name: FGS.OBSFilter
kind: structure
service: FGS
unmarkedLists: true

summary:
  en: Limits an `FGS.ObsEventMap` to certain objects.
  zh: 限定 `FGS.ObsEventMap` 由哪些对象触发。

fields:
  - name: object
    type: object
    structure: FGS.OBSFilterObject
    required: true
    description:
      en: How an object's name must begin or end.
      zh: 对象名须满足的前缀和后缀条件。

sources:
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-fgs-obsfilter.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-fgs-obsfilter.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-fgs-obsfilter.html
