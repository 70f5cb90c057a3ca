name: concat
kind: function
service: Functions

summary:
  en: Joins values into one string.
  zh: 把多个值拼接成一个字符串。
description:
  en: |
    Write `concat: [part, part, …]`. Nothing is put between the parts. Huawei recommends it for making a string of a number.

    Huawei's English page allows it only in outputs, but its samples use it with `get_input` in properties. The Chinese page adds that it cannot hold `get_attribute` under `node_templates`, so keep that combination to outputs.

    **Unknown:** how booleans and floats are written out, and whether a part can be a list or a map.
  zh: |
    写作 `concat: [part, part, …]`，各部分之间不加分隔符。华为建议用它把数字转为字符串。

    华为的英文文档称它只能用于输出，但样例在属性中把它与 `get_input` 一起使用。中文文档还指出，在 `node_templates` 中它不能嵌套 `get_attribute`，因此这种组合请只用于输出。

    **未知**：布尔值和浮点数转换后的写法，以及能否拼接列表或映射。

fields:
  - name: parts
    type: list(any)
    required: true
    description:
      en: Any mix of strings, integers, booleans, `get_input` and `get_attribute`.
      zh: 字符串、整数、布尔值、`get_input` 和 `get_attribute` 的任意组合。

outputs:
  - name: result
    type: string
    description:
      en: The parts as text, one after another.
      zh: 各部分依次相连得到的字符串。

samples:
  - title:
      en: Build a name from inputs
      zh: 用输入参数拼出名称
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        environment:
          type: string
          default: prod
        number:
          type: integer
          default: 2

      node_templates:
        vpc:
          type: HuaweiCloud.VPC.VPC
          properties:
            name: { concat: [shop-, { get_input: environment }, '-', { get_input: number }] }
            cidr: 192.168.0.0/16

      outputs:
        name:
          value: { concat: [shop-, { get_input: environment }, '-', { get_input: number }] }

sources:
  - https://support.huaweicloud.com/tr-aos/aos_01_4136.html
