name: ULB.StickySession
kind: structure
service: ULB
unmarkedLists: true

fields:
  - name: type
    type: string
    required: true
    constraints: { values: [SOURCE_IP] }

sources:
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-ulb-stickysession.html
  - https://support.huaweicloud.com/intl/es-us/ae-ad-1-usermanual-aos/datatypes-ulb-stickysession.html
