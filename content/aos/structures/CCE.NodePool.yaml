name: CCE.NodePool
kind: structure
service: CCE
unmarkedLists: true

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
    constraints: { maxItems: 1 }

  - name: availabilityZone
    type: string
    typeName: HuaweiCloud.ECS.AvailabilityZone.Name
    required: true

  - name: instances
    type: integer
    required: true
    constraints: { min: 1, max: 50 }

  - name: rootVolume
    type: object
    structure: ECS.RootVolume
    required: true

  - name: flavor
    required: true

  - name: name
    type: string
    required: false
    constraints: { minLength: 4, maxLength: 32 }
    advisory:
      pattern: ^[a-z][a-z0-9_]*$

  - name: publicKey
    type: string
    typeName: HuaweiCloud.ECS.KeyPair.PublicKey
    required: false

  - name: postInstall
    type: string
    required: false

  - name: labels
    type: map(any)
    required: false

  - name: preInstall
    type: string
    required: false

  - name: publicIp
    type: object
    structure: CCE.PublicIP
    required: false

  - name: os
    type: string
    required: false
    default: EulerOS 2.2

  - name: nodePasswd
    type: string
    typeName: password
    required: false
    sensitive: true
    constraints: { minLength: 8, maxLength: 26 }

  - name: sshKeyName
    references: ECS.KeyPair

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-cce-nodepool.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-cce-nodepool.html
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/datatypes-cce-nodepool.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-cce-nodepool.html
