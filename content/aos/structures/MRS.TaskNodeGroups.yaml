name: MRS.TaskNodeGroups
kind: structure
service: MRS
unmarkedLists: true

fields:
  - name: dataVolumeType
    type: string
    required: true
    constraints: { values: [SATA, SAS, SSD] }

  - name: nodeNum
    type: integer
    required: true
    constraints: { min: 0, max: 500 }

  - name: dataVolumeCount
    type: integer
    required: true
    constraints: { min: 0, max: 10 }

  - name: nodeSize
    type: string
    required: true

  - name: dataVolumeSize
    type: integer
    required: true
    constraints: { min: 100, max: 32000 }

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-mrs-tasknodegroups.html
