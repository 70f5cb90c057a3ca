name: CCE.NodePool
kind: element
service: CCE

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_cce_node_pool }

coverage:
  fields: partial
  outputs: none
  relationships: none
  note:
    en: Only some of the properties in Huawei's documentation were seen, so there may be more. Its lists of outputs and relationships were not seen.
    zh: 华为文档中的属性只见到一部分，实际可能更多。未见到输出和关联关系列表。

fields:
  - name: name
    type: string
    required: true
    constraints: { minLength: 4, maxLength: 32 }
    advisory:
      pattern: ^[a-z][a-z0-9_]*$

  - name: dataVolumes
    type: list(object)
    structure: CCE.DataVolume
    required: true
    constraints: { maxItems: 1 }

  - name: availabilityZone
    type: string
    typeName: HuaweiCloud.ECS.AvailabilityZone.Name
    required: true

  - name: publicKey
    type: string
    typeName: HuaweiCloud.ECS.KeyPair.PublicKey
    required: false

  - name: postInstall
    type: string

  - name: labels
    type: list(object)
    structure: CCE.Labels
    inferred: true

  - name: clusterId
    type: string
    typeName: HuaweiCloud.CCE.Cluster.Id
    references: CCE.Cluster
    constraints: { maxLength: 64, format: uuid }

  - name: preInstall
    type: string

  - name: publicIp
    type: object
    structure: CCE.PublicIP

  - name: sshKeyName
    references: ECS.KeyPair

  - name: instances
    type: integer
    inferred: true

  - name: flavor
    inferred: true

  - name: rootVolume
    type: object
    structure: ECS.RootVolume
    inferred: true

  - name: os
    type: string
    inferred: true

  - name: nodePasswd
    type: string
    sensitive: true
    inferred: true

sources:
  - https://support.huaweicloud.com/tr-aos/cce-nodepool.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cce-nodepool.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/cce-nodepool.html
