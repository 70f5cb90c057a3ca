name: K8S.PodSecurityContext
kind: structure
service: K8S
unmarkedLists: true

summary:
  en: The privileges and access of all containers in a pod.
  zh: Pod 内所有容器的权限与访问控制设置。

fields:
  - name: runAsUser
    type: integer
    required: false
    description:
      en: The UID of the containers' processes.
      zh: 容器进程的用户 ID。
    constraints: { min: 0, max: 2147483647 }

  - name: supplementalGroups
    type: integer
    required: false
    description:
      en: Further groups that the processes are in, by GID.
      zh: 容器进程所属附加组的 ID。
    constraints: { min: 0, max: 2147483647 }

  - name: fsGroup
    type: integer
    required: false
    description:
      en: The GID used for the pod's file systems.
      zh: Pod 文件系统所用的组 ID。
    constraints: { min: 0, max: 2147483647 }

  - name: hostNetwork
    type: boolean
    required: false
    description:
      en: Whether the pod uses its node's network.
      zh: Pod 是否使用主机网络。

  - name: runAsNonRoot
    type: boolean
    required: false
    description:
      en: Whether running as `root` is forbidden.
      zh: 是否禁止以 `root` 用户运行。

  - name: seLinuxOptions
    type: object
    structure: K8S.SecurityContext.SeLinuxOptions
    required: false
    inferred: true
    description:
      en: The containers' SELinux label.
      zh: 容器的 SELinux 标签。

  - name: hostIPC
    type: boolean
    required: false
    description:
      en: Whether the pod uses its node's IPC namespace.
      zh: Pod 是否使用主机的 IPC 命名空间。

  - name: hostPID
    type: boolean
    required: false
    description:
      en: Whether the pod uses its node's PID namespace.
      zh: Pod 是否使用主机的 PID 命名空间。

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-k8s-podsecuritycontext.html
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/datatypes-k8s-podsecuritycontext.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-k8s-podsecuritycontext.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/datatypes-k8s-podsecuritycontext.html
