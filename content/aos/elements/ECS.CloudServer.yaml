name: ECS.CloudServer
kind: element
service: ECS

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_compute_instance }

coverage:
  fields: partial
  outputs: partial
  relationships: partial
  note:
    en: Only some of the properties, outputs and relationships in Huawei's documentation were seen, so there may be more.
    zh: 华为文档中的属性、输出和关联关系只见到一部分，实际可能更多。

fields:
  - name: vpcId
    type: string
    typeName: HuaweiCloud.VPC.VPC.Id
    references: VPC.VPC
    required: true
    constraints: { maxLength: 64 }
    advisory: { format: uuid }

  - name: imageId
    type: string
    typeName: HuaweiCloud.ECS.Image.Id
    required: true
    advisory: { format: uuid }

  - name: name
    type: string
    inferred: true

  - name: mountedVolumes
    type: list(object)
    structure: ECS.MountedVolumes
    required: false

  - name: instances
    type: integer
    inferred: true

  - name: flavor
    type: string
    inferred: true

  - name: availabilityZone
    type: string
    typeName: HuaweiCloud.ECS.AvailabilityZone.Name
    inferred: true

  - name: nics
    type: list(object)
    structure: ECS.NICS
    inferred: true

  - name: rootVolume
    type: object
    structure: ECS.RootVolume
    inferred: true

  - name: dataVolumes
    type: list(object)
    structure: ECS.DataVolume
    inferred: true

  - name: publicIP
    type: object
    structure: ECS.PublicIP
    inferred: true

  - name: sshKeyName
    type: string
    references: ECS.KeyPair
    inferred: true

  - name: serverGroupId
    type: string
    references: ECS.ServerGroup
    inferred: true

  - name: userData
    type: string
    inferred: true

outputs:
  - name: refID
    inferred: true

  - name: publicIps
    type: list(string)

  - name: privateIps
    type: list(string)

  - name: floatingIpIds

  - name: floatingIpId
    inferred: true

relationships:
  - { kind: ConnectsTo, target: EVS.NonSharedVolume }
  - { kind: ConnectsTo, target: EVS.SharedVolume }
  - { kind: DependsOn, target: ECS.ServerGroup, inferred: true }
  - { kind: DependsOn, target: VPC.Subnet, inferred: true }
  - { kind: DependsOn, target: VPC.VPC, inferred: true }
requirementNames: [vpcId, nics.subnetId, serverGroupId]

sources:
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/ecs-cloudserver.html
  - https://huaweicloud.com/guide/page-3313
  - https://huaweicloud.com/s/Jea1t-Wklmlw5Luj55CGJQ/t_30_p_4/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
  - https://support.huaweicloud.com/tr-aos/ecs-servergroup.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/aos_01_4002.html
  - https://github.com/huaweicloudDocs/aos
  - https://support.huaweicloud.com/tr-aos/aos_01_4156.html
  - https://support.huaweicloud.com/tr-aos/aos_01_4159.html
