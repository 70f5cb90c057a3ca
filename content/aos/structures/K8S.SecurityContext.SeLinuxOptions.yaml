name: K8S.SecurityContext.SeLinuxOptions
kind: structure
service: K8S
unmarkedLists: true

summary:
  en: The SELinux label to apply to containers.
  zh: 应用于容器的 SELinux 标签。

fields:
  - name: type
    type: string
    required: false
    description:
      en: The SELinux type.
      zh: SELinux 类型。

  - name: role
    type: string
    required: false
    description:
      en: The SELinux role.
      zh: SELinux 角色。

  - name: user
    type: string
    required: false
    description:
      en: The SELinux user.
      zh: SELinux 用户。

  - name: level
    type: string
    required: false
    description:
      en: The SELinux level.
      zh: SELinux 级别。

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-k8s-podsecuritycontext-SeLinuxOptions.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-k8s-podsecuritycontext-SeLinuxOptions.html
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/datatypes-k8s-podsecuritycontext-SeLinuxOptions.html
