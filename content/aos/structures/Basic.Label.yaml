name: Basic.Label
kind: structure
service: Basic
unmarkedLists: true

fields:
  - name: key
    type: string
    required: true
    constraints: { forbiddenValues: [stack-name, appgroup, app] }

  - name: value
    type: string
    required: true

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-basic-label.html
