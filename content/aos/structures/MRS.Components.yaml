name: MRS.Components
kind: structure
service: MRS
unmarkedLists: true

fields:
  - name: componentName
    type: string
    required: true

sources:
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-mrs-components.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-mrs-components.html
