name: CCE.HelmChart
kind: structure
service: CCE
unmarkedLists: true

fields:
  - name: name
    type: string
    required: true
    default: ''

  - name: version
    type: string
    required: true
    default: ''

sources:
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-cce-helmchart.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/datatypes-cce-helmchart.html
