name: EVS.Metadata
kind: structure
service: EVS
unmarkedLists: true

fields:
  - name: systemCmkid
    type: string
    required: false
    constraints: { minLength: 36, maxLength: 36 }

  - name: systemEncrypted
    type: string
    required: false
    constraints: { maxLength: 255 }

  - name: hw:passthrough
    type: string
    required: false

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-evs-metadata.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-evs-metadata.html
