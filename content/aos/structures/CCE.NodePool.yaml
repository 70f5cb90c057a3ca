name: CCE.NodePool
kind: structure
service: CCE
unmarkedLists: true

summary:
  en: The settings of a pool of CCE worker nodes, written inside another element.
  zh: 嵌套在其他元素中的一组 CCE 工作节点的配置。
description:
  en: There is also an [element of this name](entry:element/CCE.NodePool). `os`, `nodePasswd` and `flavor` were seen only in the Abu Dhabi edition.
  zh: 另有一个[同名元素](entry:element/CCE.NodePool)。`os`、`nodePasswd` 和 `flavor` 仅见于阿布扎比版文档。

coverage:
  fields: partial
  note:
    en: Only some of the fields in Huawei's documentation were seen, so there may be more.
    zh: 华为文档中的字段只见到一部分，实际可能更多。

fields:
  - name: dataVolumes
    type: list(object)
    structure: CCE.DataVolume
    required: true
    description:
      en: The data disk that every node gets.
      zh: 每个节点的数据盘。
    constraints: { maxItems: 1 }

  - name: availabilityZone
    type: string
    typeName: HuaweiCloud.ECS.AvailabilityZone.Name
    required: true
    description:
      en: The availability zone in which to create the node.
      zh: 节点所在的可用区。
    rule:
      en: Each region has its own zone names.
      zh: 各区域的可用区名称不同。

  - name: instances
    type: integer
    required: true
    description:
      en: The number of nodes in the pool.
      zh: 节点数量。
    constraints: { min: 1, max: 50 }

  - name: rootVolume
    type: object
    structure: ECS.RootVolume
    required: true
    description:
      en: The system disk that every node gets.
      zh: 每个节点的系统盘。

  - name: flavor
    required: true
    description:
      en: The node's specification.
      zh: 节点的规格。

  - name: name
    type: string
    required: false
    description:
      en: The node's name.
      zh: 节点的名称。
    constraints: { minLength: 4, maxLength: 32 }
    advisory:
      pattern: ^[a-z][a-z0-9_]*$

  - name: publicKey
    type: string
    typeName: HuaweiCloud.ECS.KeyPair.PublicKey
    required: false
    description:
      en: The public key of the pair in `sshKeyName`, used when billing is yearly or monthly.
      zh: '`sshKeyName` 所指密钥对的公钥，包年/包月计费时使用。'

  - name: postInstall
    type: string
    required: false
    description:
      en: A script to run on each node after Kubernetes has been installed.
      zh: 安装 Kubernetes 之后在每个节点上执行的脚本。

  - name: labels
    type: map(any)
    required: false
    description:
      en: A label for the nodes, with `key`, `value` and `scope`.
      zh: 节点标签，包含 `key`、`value` 和 `scope`。

  - name: preInstall
    type: string
    required: false
    description:
      en: A script to run on each node ahead of installing Kubernetes.
      zh: 安装 Kubernetes 之前在每个节点上执行的脚本。
    rule:
      en: If the script is wrong, Kubernetes may fail to install.
      zh: 脚本有误可能导致 Kubernetes 安装失败。

  - name: publicIp
    type: object
    structure: CCE.PublicIP
    required: false
    description:
      en: The nodes' elastic IP addresses.
      zh: 节点的弹性公网 IP。
    rule:
      en: A node can have only one.
      zh: 每个节点最多一个。

  - name: os
    type: string
    required: false
    default: EulerOS 2.2
    description:
      en: The operating system that the nodes run.
      zh: 节点的操作系统。
    rule:
      en: Abu Dhabi has `EulerOS 2.2` and `CentOS 7.4`. What other regions have is unknown.
      zh: 阿布扎比区域提供 `EulerOS 2.2` 和 `CentOS 7.4`，其他区域未知。

  - name: nodePasswd
    type: string
    typeName: password
    required: false
    sensitive: true
    description:
      en: The password of `root` on the nodes.
      zh: 节点的 `root` 密码。
    constraints: { minLength: 8, maxLength: 26 }
    rule:
      en: 'Pass it with `get_input`, and do not also set `sshKeyName`. Make it strong, with two or more of these: capitals, small letters, digits, and the symbols `!@$%^-_=+[{}]:,./?`.'
      zh: 须通过 `get_input` 传入，不能与 `sshKeyName` 同时设置。至少包含大写字母、小写字母、数字和特殊字符 `!@$%^-_=+[{}]:,./?` 中的两类，且不能是弱密码。

  - name: sshKeyName
    references: ECS.KeyPair
    description:
      en: The name of the key pair for signing in over SSH.
      zh: SSH 登录所用密钥对的名称。
    rule:
      en: Do not also set `nodePasswd`. Its own row was not seen, but others name it.
      zh: 不能与 `nodePasswd` 同时设置。未见到该字段本身的说明，仅在其他字段中提及。

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-cce-nodepool.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-cce-nodepool.html
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/datatypes-cce-nodepool.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-cce-nodepool.html
