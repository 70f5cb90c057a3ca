name: APIG.FuncInfo
kind: structure
service: APIG
unmarkedLists: true

fields:
  - name: invocationType
    type: string
    required: true
    constraints: { values: [async, sync] }

  - name: functionUrn
    type: string
    required: true

  - name: remark
    type: string
    required: false
    constraints: { maxLength: 255 }

  - name: version
    type: string
    required: false

  - name: timeout
    type: integer
    required: false
    constraints: { min: 1, max: 60000 }

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-apig-funcinfo.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-apig-funcinfo.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-apig-funcinfo.html
