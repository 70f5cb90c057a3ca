name: base64_encode
kind: function
service: Functions

summary:
  en: Encodes a string as Base64.
  zh: 对字符串进行 Base64 编码。
description:
  en: |
    Write `base64_encode: text`, with no list around the text.

    **Observed:** Huawei's sample encodes the result of `replace`, for `userData` of an `ECS.CloudServer`.

    **Unknown:** which character encoding it uses, and whether it breaks long results into lines.
  zh: |
    写作 `base64_encode: text`，参数不放在列表中。

    **样例所见**：华为的样例对 `replace` 的结果编码，用作 `ECS.CloudServer` 的 `userData`。

    **未知**：所用的字符编码，以及较长的结果是否换行。

fields:
  - name: text
    type: string
    required: true
    description:
      en: The string, or a function that gives one.
      zh: 要编码的字符串，或返回字符串的函数。

outputs:
  - name: result
    type: string
    description:
      en: The string in Base64.
      zh: Base64 编码后的字符串。

samples:
  - title:
      en: Encode a command
      zh: 编码一条命令
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        command:
          type: string
          default: echo hello

      node_templates:
        vpc:
          type: HuaweiCloud.VPC.VPC
          properties:
            name: demo-vpc
            cidr: 192.168.0.0/16

      outputs:
        user-data:
          value: { base64_encode: { get_input: command } }

sources:
  - https://support.huaweicloud.com/tr-aos/aos_01_4159.html
