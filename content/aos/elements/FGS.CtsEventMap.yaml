name: FGS.CtsEventMap
kind: element
service: FGS

summary:
  en: Triggers a function when Cloud Trace Service records certain operations.
  zh: 创建 CTS 触发器，在云审计服务记录到指定操作时执行函数。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_fgs_function_trigger }

coverage:
  relationships: none
  note:
    en: Huawei's list of relationships was not seen.
    zh: 未见到华为文档中的关联关系列表。

fields:
  - name: name
    type: string
    required: true
    description:
      en: The trigger's name.
      zh: 触发器的名称。
    constraints: { maxLength: 64 }
    advisory:
      pattern: '^[A-Za-z0-9_\u4e00-\u9fa5]*$'

  - name: operations
    type: map(any)
    required: true
    description:
      en: The operations to react to.
      zh: 要监听的操作。

  - name: funcId
    type: string
    references: FGS.Function
    required: true
    description:
      en: 'The function that the trigger calls, given by its URN: the `refID` of an `FGS.Function`.'
      zh: 触发器所调用函数的 URN，即 `FGS.Function` 的 `refID`。

outputs: []

samples:
  - title:
      en: The outline of an audit trigger
      zh: 审计触发器的基本结构
    description:
      en: The form of `operations` is unknown, so it is left empty here.
      zh: '`operations` 的具体格式未知，此处留空。'
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        runtime:
          type: string
          default: Python3.6
          description: A Python runtime that your region offers

      node_templates:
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

        on-audit:
          type: HuaweiCloud.FGS.CtsEventMap
          properties:
            name: audit_events
            funcId: { get_reference: function }
            operations: {} # Add the operations to react to.
          requirements:
            - funcId: { node: function }

sources:
  - https://support.huaweicloud.com/tr-aos/fgs-ctseventmap.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/fgs-ctseventmap.html
