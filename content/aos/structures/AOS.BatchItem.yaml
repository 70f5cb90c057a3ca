name: AOS.BatchItem
kind: structure
service: AOS
unmarkedLists: true

fields:
  - name: properties
    type: string
    required: true

  - name: element
    type: string
    required: true

  - name: values
    type: map(any)
    required: false

sources:
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/datatypes-aos-batchitem.html
  - https://www.huaweicloud.com/guide/productsdesc-bms_54f02adbbc8b60206de1fdc678cd3c73support0
