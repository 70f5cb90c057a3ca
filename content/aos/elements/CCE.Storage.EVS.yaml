name: CCE.Storage.EVS
kind: element
service: CCE

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_cce_pvc }

coverage:
  relationships: none
  note:
    en: Huawei's list of relationships was not seen.
    zh: 未见到华为文档中的关联关系列表。

fields:
  - name: availabilityZone
    type: string
    typeName: HuaweiCloud.ECS.AvailabilityZone.Name
    required: true

  - name: diskType
    type: string
    typeName: HuaweiCloud.EVS.Volume.Type.Name
    required: true
    constraints: { values: [SATA, SAS, SSD] }

  - name: name
    type: string
    required: false
    constraints:
      maxLength: 24
      pattern: (^$)|(^[a-z]([-a-z0-9]*[a-z0-9])?$)
    advisory: { minLength: 1 }

  - name: size
    type: integer
    required: false
    default: 10
    constraints: { min: 1, max: 511800 }

  - name: k8sManifest
    type: map(any)
    required: false

  - name: clusterId
    type: string
    typeName: HuaweiCloud.CCE.Cluster.Id
    references: CCE.Cluster
    required: false
    constraints: { maxLength: 64, format: uuid }

  - name: volumeId
    type: string
    required: false
    constraints: { maxLength: 64, format: uuid }

  - name: deleteVolume
    type: boolean
    required: false
    default: false

  - name: namespace
    type: string
    required: false
    advisory:
      pattern: ^[a-z][a-z0-9-]*$

outputs:
  - name: refID
    type: string

  - name: refName
    type: string

  - name: status
    type: string

  - name: clusterId
    type: string

sources:
  - https://support.huaweicloud.com/tr-aos/cce-storage-evs.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cce-storage-evs.html
  - https://huaweicloud.com/s/JeaUr-aMgeinhumikeWklumTvueahOS6keWCqOWtmCU/t_30_p_16/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
