name: MRS.BootstrapScripts
kind: structure
service: MRS
unmarkedLists: true

summary:
  en: 'A bootstrap action: a script that MRS nodes run as they start.'
  zh: 引导操作，即 MRS 节点启动时执行的脚本。

fields:
  - name: name
    type: string
    required: true
    description:
      en: The script's name.
      zh: 脚本的名称。
    constraints: { minLength: 1, maxLength: 64 }
    advisory:
      pattern: ^[A-Za-z0-9_-][A-Za-z0-9 _-]*$
    rule:
      en: No two in one cluster may share a name.
      zh: 同一集群内不能重名。

  - name: uri
    type: string
    required: true
    description:
      en: The script's path.
      zh: 脚本的路径。
    rule:
      en: Point to OBS, or give the absolute path of a local `.sh` file.
      zh: 须为 OBS 路径，或本地 `.sh` 文件的绝对路径。

  - name: failAction
    type: string
    required: true
    description:
      en: If the script fails, carry on (`continue`) or stop creating the cluster (`errorout`).
      zh: 脚本失败后继续（`continue`）还是终止创建集群（`errorout`）。
    constraints: { values: [continue, errorout] }

  - name: nodes
    type: string
    required: true
    description:
      en: The types of node to run it on.
      zh: 执行脚本的节点类型。
    rule:
      en: Choose from Master, Core and Task.
      zh: 可选 Master、Core 和 Task。

  - name: activeMaster
    type: boolean
    required: false
    default: false
    description:
      en: Whether, of the Master nodes, only the active one runs it.
      zh: 是否只在主 Master 节点上执行。

  - name: beforeComponentStart
    type: boolean
    required: false
    default: false
    description:
      en: '`true` runs it ahead of starting the components, and `false` afterwards.'
      zh: '`true` 表示在组件启动前执行，`false` 表示在启动后执行。'

  - name: parameters
    type: string
    required: false
    description:
      en: What to pass to the script.
      zh: 传给脚本的参数。

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-mrs-bootstrapscripts.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-mrs-bootstrapscripts.html
