name: FGS.Function
kind: element
service: FGS

summary:
  en: Creates a serverless function on FunctionGraph.
  zh: 在函数工作流中创建函数。

counterparts:
  - { catalog: huaweicloud, name: huaweicloud_fgs_function }

coverage:
  fields: partial
  outputs: partial
  relationships: none
  note:
    en: Only some of the properties and outputs in Huawei's documentation were seen, so there may be more. Its list of relationships was not seen.
    zh: 华为文档中的属性和输出只见到一部分，实际可能更多。未见到关联关系列表。

fields:
  - name: code
    type: string
    required: true
    default: ''
    description:
      en: The function's source code, when it is written in the blueprint.
      zh: 直接写在模板中的函数代码。
    rule:
      en: 'With `codeType: inline`, give up to 10K of code. With `codeType: obs`, leave it empty.'
      zh: '`codeType` 为 `inline` 时必须填写，不超过 10K；为 `obs` 时留空。'

  - name: memorySize
    type: integer
    required: true
    default: 128
    description:
      en: The memory that the function gets, in MB.
      zh: 函数的内存大小，单位为 MB。
    constraints: { values: [128, 256, 512, 768, 1024, 1280, 1536] }

  - name: handler
    type: string
    required: true
    default: index.handler
    description:
      en: What to call, in the form `file.function`.
      zh: 函数的执行入口，格式为 `文件名.函数名`。
    advisory:
      pattern: '^.*\..*$'

  - name: timeout
    type: integer
    required: true
    default: 3
    description:
      en: The longest that one call may run, in seconds.
      zh: 单次执行的最长时间，单位为秒。
    constraints: { min: 3, max: 300 }

  - name: codeType
    type: string
    required: true
    description:
      en: 'Where the code comes from: `code` (`inline`) or OBS (`obs`).'
      zh: 代码来源：`code` 属性（`inline`）或 OBS（`obs`）。
    constraints: { values: [inline, obs] }
    rule:
      en: With `obs`, also set `codeUrl`.
      zh: 为 `obs` 时还须设置 `codeUrl`。

  - name: name
    inferred: true
    description:
      en: The function's name.
      zh: 函数的名称。

  - name: description
    type: string
    required: false
    description:
      en: Your own description of the function.
      zh: 函数的描述信息。
    constraints: { minLength: 0, maxLength: 512 }

  - name: environment
    type: object
    structure: FGS.Environment
    required: false
    default: { variables: {} }
    description:
      en: Variables to set in the function's environment.
      zh: 函数的环境变量。
    rule:
      en: There can be 20 variables, with 2,048 characters between them.
      zh: 最多 20 个变量，总长度不超过 2048 个字符。

  - name: dependencyPkg
    type: string
    required: false
    description:
      en: Where in OBS the function's dependencies are, as a single zip archive.
      zh: 函数依赖包（单个 zip 文件）在 OBS 中的地址。

  - name: role
    type: string
    required: false
    description:
      en: The IAM agency whose permissions the function has.
      zh: 函数使用的 IAM 委托。
    rule:
      en: Set it if the code uses other cloud services.
      zh: 函数访问其他云服务时必须设置。

  - name: codeUrl
    description:
      en: Where in OBS the code is.
      zh: 代码包在 OBS 中的地址。
    rule:
      en: '`codeType: obs` needs it.'
      zh: '`codeType` 为 `obs` 时必须设置。'

  - name: runtime
    inferred: true
    description:
      en: The language runtime that runs the code.
      zh: 函数的运行时。

outputs:
  - name: refID
    description:
      en: The function's URN, for a trigger's `funcId`.
      zh: 函数的 URN，用作触发器的 `funcId`。

samples:
  - title:
      en: A Python function with inline code
      zh: 内联代码的 Python 函数
    description:
      en: Not all of this element's properties are known, so the service may ask for more than this sets.
      zh: 该元素的属性并未全部收录，实际部署时可能还需设置其他属性。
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

      outputs:
        function-id:
          value: { get_attribute: [function, refID] }

sources:
  - https://support.huaweicloud.com/tr-aos/fgs-function.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/fgs-function.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/fgs-function.html
  - https://support.huaweicloud.com/eu/tr-aos/fgs-function.html
  - https://huaweicloud.com/guide/productsdesc-bms_c4a74a253d459f486c98ab238d933a2esupport0
  - https://huaweicloud.com/s/JeWvueixoeWtmOWCqOiuvue9rui3qOWfn-inhOWImSU/t_30_p_10/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
  - https://support.huaweicloud.com/tr-aos/fgs-diseventmap.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/fgs-ctseventmap.html
