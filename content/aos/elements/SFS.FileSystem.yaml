name: SFS.FileSystem
kind: element
service: SFS

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_sfs_file_system }

fields:
  - name: name
    type: string
    required: true
    default: ''
    constraints: { minLength: 0, maxLength: 255 }

  - name: size
    type: integer
    required: true
    default: 1
    constraints: { min: 1, max: 511800 }

  - name: vpcId
    type: string
    typeName: HuaweiCloud.VPC.VPC.Id
    references: VPC.VPC
    required: true
    constraints: { format: uuid }

  - name: description
    type: string
    required: true
    default: ''
    constraints: { minLength: 0, maxLength: 255 }

  - name: availabilityZone
    type: string
    typeName: HuaweiCloud.ECS.AvailabilityZone.Name
    required: true

  - name: accessLevel
    type: string
    required: true
    default: rw
    constraints: { values: [ro, rw] }

outputs:
  - name: refID
    type: string

  - name: ShareAccessId
    type: string

  - name: export_location
    type: string

  - name: export_locations

relationships:
  - { kind: ContainedIn, target: VPC.VPC }

sources:
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/sfs-filesystem.html
  - https://support.huaweicloud.com/tr-aos/sfs-filesystem.html
