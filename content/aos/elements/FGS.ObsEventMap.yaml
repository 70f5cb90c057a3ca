name: FGS.ObsEventMap
kind: element
service: FGS

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_fgs_function_trigger }

fields:
  - name: eventType
    type: list(string)
    required: true
    constraints:
      values:
        - ObjectCreated:*
        - ObjectCreated:Put
        - ObjectCreated:Post
        - ObjectCreated:Copy
        - ObjectCreated:CompleteMultipartUpload
        - ObjectRemoved:*
        - ObjectRemoved:Delete
        - ObjectRemoved:DeleteMarkerCreated

  - name: bucketName
    type: string
    references: OBS.Bucket
    required: true

  - name: funcId
    type: string
    references: FGS.Function
    required: true

  - name: filter
    type: object
    structure: FGS.OBSFilter
    required: false
    default: { object: { filterRules: [] } }

outputs: []

relationships:
  - { kind: ContainedIn, target: FGS.Function }
  - { kind: ConnectsTo, target: OBS.Bucket }

sources:
  - https://support.huaweicloud.com/tr-aos/fgs-obseventmap.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/fgs-obseventmap.html
