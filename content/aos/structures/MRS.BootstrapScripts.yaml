name: MRS.BootstrapScripts
kind: structure
service: MRS
unmarkedLists: true

fields:
  - name: name
    type: string
    required: true
    constraints: { minLength: 1, maxLength: 64 }
    advisory:
      pattern: ^[A-Za-z0-9_-][A-Za-z0-9 _-]*$

  - name: uri
    type: string
    required: true

  - name: failAction
    type: string
    required: true
    constraints: { values: [continue, errorout] }

  - name: nodes
    type: string
    required: true

  - name: activeMaster
    type: boolean
    required: false
    default: false

  - name: beforeComponentStart
    type: boolean
    required: false
    default: false

  - name: parameters
    type: string
    required: false

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-mrs-bootstrapscripts.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-mrs-bootstrapscripts.html
