name: get_in_map
kind: function
service: Functions

summary:
  en: Looks a value up in `mappings`.
  zh: 从 `mappings` 中查找一个值。
description:
  en: |
    Write `get_in_map: [mapping, key1, key2]`, in a property or an output. See [conditions and mappings](guide:conditions).

    **Observed:** `key1` can be a `get_input`. Huawei's samples mostly use the region.

    **Unknown:** what a missing key gives, and whether the other two items can be functions.
  zh: |
    写作 `get_in_map: [mapping, key1, key2]`，可用于属性和输出。参见[条件与映射](guide:conditions)。

    **样例所见**：`key1` 可以是 `get_input`，华为的样例多用区域作为该键。

    **未知**：键不存在时的结果，以及另外两项能否使用函数。

fields:
  - name: mapping
    type: string
    required: true
    description:
      en: A name under `mappings`.
      zh: '`mappings` 下的映射名称。'

  - name: key1
    type: string
    required: true
    description:
      en: A key of that mapping.
      zh: 该映射的一级键。

  - name: key2
    type: string
    required: true
    description:
      en: A key under `key1`.
      zh: '`key1` 下的二级键。'

outputs:
  - name: result
    type: any
    description:
      en: The string or number stored there.
      zh: 查到的字符串或数字。

samples:
  - title:
      en: An address range for each environment
      zh: 按环境选择网段
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        environment:
          type: string
          default: prod

      mappings:
        networks:
          test: { cidr: 10.1.0.0/16 }
          prod: { cidr: 10.2.0.0/16 }

      node_templates:
        vpc:
          type: HuaweiCloud.VPC.VPC
          properties:
            name: demo-vpc
            cidr: { get_in_map: [networks, { get_input: environment }, cidr] }

      outputs:
        cidr:
          value: { get_in_map: [networks, { get_input: environment }, cidr] }

sources:
  - https://support.huaweicloud.com/tr-aos/aos_01_4154.html
