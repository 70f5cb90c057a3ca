name: get_list_length
kind: function
service: Functions

summary:
  en: Counts the items of a list.
  zh: 计算列表的长度。
description:
  en: |
    The argument is the list, with no further brackets around it: `get_list_length: [a, b, c]` gives `3`. Huawei's samples use it in properties.
  zh: |
    参数就是列表本身，外面不再套一层括号：`get_list_length: [a, b, c]` 的结果为 `3`。华为的样例在属性中使用它。

fields:
  - name: list
    type: list(any)
    required: true
    description:
      en: A list that you write out, or the result of `split`.
      zh: 直接写出的列表，或 `split` 的结果。

outputs:
  - name: result
    type: integer
    description:
      en: The number of items.
      zh: 列表的项数。

samples:
  - title:
      en: Count the zones in an input
      zh: 统计输入参数中的可用区个数
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        zones:
          type: string
          default: 'cn-north-4a,cn-north-4b'

      node_templates:
        vpc:
          type: HuaweiCloud.VPC.VPC
          properties:
            name: demo-vpc
            cidr: 192.168.0.0/16

      outputs:
        zone-count:
          value:
            get_list_length: { split: [',', { get_input: zones }] }

sources:
  - https://support.huaweicloud.com/tr-aos/aos_01_4153.html
