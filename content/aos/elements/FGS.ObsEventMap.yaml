name: FGS.ObsEventMap
kind: element
service: FGS

summary:
  en: Triggers a function when an OBS bucket gains or loses an object.
  zh: 创建 OBS 触发器，在桶中新增或删除对象时执行函数。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_fgs_function_trigger }

fields:
  - name: eventType
    type: list(string)
    required: true
    description:
      en: The kinds of event to react to.
      zh: 要监听的事件类型。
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
    description:
      en: The name of the bucket that the events come from.
      zh: 产生事件的桶的名称。

  - name: funcId
    type: string
    references: FGS.Function
    required: true
    description:
      en: 'The function that the trigger calls, given by its URN: the `refID` of an `FGS.Function`.'
      zh: 触发器所调用函数的 URN，即 `FGS.Function` 的 `refID`。

  - name: filter
    type: object
    structure: FGS.OBSFilter
    required: false
    default: { object: { filterRules: [] } }
    description:
      en: Limits the trigger to certain objects.
      zh: 限定由哪些对象触发。

outputs: []

relationships:
  - { kind: ContainedIn, target: FGS.Function }
  - { kind: ConnectsTo, target: OBS.Bucket }

samples:
  - title:
      en: Run a function on each upload
      zh: 每次上传对象时执行函数
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        bucket-name:
          type: string
          default: example-shop-files
          description: A name that no other bucket has
        runtime:
          type: string
          default: Python3.6
          description: A Python runtime that your region offers

      node_templates:
        bucket:
          type: HuaweiCloud.OBS.Bucket
          properties:
            name: { get_input: bucket-name }
            acl: private

        function:
          type: HuaweiCloud.FGS.Function
          properties:
            name: log-event
            runtime: { get_input: runtime }
            handler: index.handler
            memorySize: 128
            timeout: 10
            codeType: inline
            code: |
              def handler(event, context):
                  print(event)
                  return {"statusCode": 200, "body": "ok"}

        on-upload:
          type: HuaweiCloud.FGS.ObsEventMap
          properties:
            funcId: { get_reference: function }
            bucketName: { get_reference: bucket }
            eventType: ['ObjectCreated:Put', 'ObjectCreated:Post']
          requirements:
            - funcId: { node: function }
            - bucketName: { node: bucket }

sources:
  - https://support.huaweicloud.com/tr-aos/fgs-obseventmap.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/fgs-obseventmap.html
