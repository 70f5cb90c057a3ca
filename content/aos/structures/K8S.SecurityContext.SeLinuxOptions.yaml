name: K8S.SecurityContext.SeLinuxOptions
kind: structure
service: K8S
unmarkedLists: true

fields:
  - name: type
    type: string
    required: false

  - name: role
    type: string
    required: false

  - name: user
    type: string
    required: false

  - name: level
    type: string
    required: false

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-k8s-podsecuritycontext-SeLinuxOptions.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-k8s-podsecuritycontext-SeLinuxOptions.html
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/datatypes-k8s-podsecuritycontext-SeLinuxOptions.html
