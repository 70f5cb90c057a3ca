name: ECS.NICS
kind: structure
service: ECS
unmarkedLists: true

fields:
  - name: subnetId
    type: string
    typeName: HuaweiCloud.VPC.Subnet.Id
    references: VPC.Subnet
    required: true
    constraints: { maxLength: 64 }
    advisory: { format: uuid }

  - name: allowedAddressPairs
    type: object
    structure: ECS.AddressPair
    required: false

  - name: ipAddress
    type: string
    typeName: ip
    required: false
    advisory: { format: ip }

  - name: ipCheck
    type: boolean
    required: false

  - name: portSecurityEnabled
    type: boolean
    required: false

sources:
  - https://huaweicloud.com/guide/productsdesc-bms_26e6abf7c0308570bb62ceeacb25e756support0
