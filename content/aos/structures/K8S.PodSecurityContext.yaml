name: K8S.PodSecurityContext
kind: structure
service: K8S
unmarkedLists: true

fields:
  - name: runAsUser
    type: integer
    required: false
    constraints: { min: 0, max: 2147483647 }

  - name: supplementalGroups
    type: integer
    required: false
    constraints: { min: 0, max: 2147483647 }

  - name: fsGroup
    type: integer
    required: false
    constraints: { min: 0, max: 2147483647 }

  - name: hostNetwork
    type: boolean
    required: false

  - name: runAsNonRoot
    type: boolean
    required: false

  - name: seLinuxOptions
    type: object
    structure: K8S.SecurityContext.SeLinuxOptions
    required: false
    inferred: true

  - name: hostIPC
    type: boolean
    required: false

  - name: hostPID
    type: boolean
    required: false

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-k8s-podsecuritycontext.html
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/datatypes-k8s-podsecuritycontext.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-k8s-podsecuritycontext.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/datatypes-k8s-podsecuritycontext.html
