name: CCE.Addon.AutoScaler
kind: element
service: CCE

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_cce_addon }

fields:
  - name: clusterId
    type: string
    typeName: HuaweiCloud.CCE.Cluster.Id
    references: CCE.Cluster
    required: true
    constraints: { maxLength: 64, format: uuid }

  - name: scaleDownEnabled
    type: boolean
    required: true
    default: false

  - name: nodes
    type: list(object)
    structure: CCE.Addon.AutoScaler.Node
    required: true

  - name: scaleDownUtilizationThreshold
    type: number
    required: false
    default: 0.4
    constraints: { min: 0, max: 1 }

  - name: publicKey
    type: string
    typeName: HuaweiCloud.ECS.KeyPair.PublicKey
    required: false

  - name: nodePasswd
    type: string
    typeName: password
    required: false
    sensitive: true

  - name: sshKeyName
    type: string
    typeName: HuaweiCloud.ECS.KeyPair.Name
    references: ECS.KeyPair
    required: false

  - name: scaleDownUnneededTime
    type: integer
    required: false
    default: 10
    constraints: { min: 1, max: 1000 }

outputs:
  - name: refID
    type: string

  - name: refName
    type: string

  - name: clusterId
    type: string

relationships:
  - { kind: ContainedIn, target: CCE.Cluster }
  - { kind: DependsOn, target: CCE.NodePool }

sources:
  - https://support.huaweicloud.com/tr-aos/cce-addon-autoscaler.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/cce-addon-autoscaler.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cce-addon-autoscaler.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/cce-addon-autoscaler.html
