name: get_attribute
kind: function
service: Functions

summary:
  en: Reads an output of an element once it has been created.
  zh: 在元素创建后读取其输出。
description:
  en: |
    Write `get_attribute: [element, attribute]`, in an output or in the properties of an element or a policy.

    Each element's page lists its outputs. For most, they are just `refID` and `refName`. Both are lists when the element makes more than one resource.

    A misspelt attribute does not fail: the result is empty. The checker warns of it.
  zh: |
    写作 `get_attribute: [element, attribute]`，可用于输出，以及元素和策略的属性。

    各元素的页面列出了它的输出，多数元素只有 `refID` 和 `refName`。元素创建多个资源时，这两项都是列表。

    属性名写错不会报错，只会得到空值；检查器会对此给出警告。

fields:
  - name: element
    type: string
    required: true
    description:
      en: A name under `node_templates`.
      zh: '`node_templates` 下的元素名称。'

  - name: attribute
    type: string
    required: true
    description:
      en: One of that element's outputs.
      zh: 该元素的某个输出。

  - name: keys
    type: list(string)
    required: false
    description:
      en: Any further items, each a key one level deeper in the output.
      zh: 其后的各项，每项是输出中下一层的键。

outputs:
  - name: result
    type: any
    description:
      en: The output's value, which only deployment can know.
      zh: 该输出的值，部署后才能确定。

samples:
  - title:
      en: Report a VPC's ID and name
      zh: 输出 VPC 的 ID 和名称
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      node_templates:
        vpc:
          type: HuaweiCloud.VPC.VPC
          properties:
            name: demo-vpc
            cidr: 192.168.0.0/16

      outputs:
        vpc-id:
          value: { get_attribute: [vpc, refID] }
        vpc-name:
          value: { get_attribute: [vpc, refName] }

sources:
  - https://support.huaweicloud.com/tr-aos/aos_01_4135.html
