name: get_reference
kind: function
service: Functions

summary:
  en: Gives the ID or the name of another element, whichever is wanted.
  zh: 按需要返回另一个元素的 ID 或名称。
description:
  en: |
    Write `get_reference: element` or `get_reference: [element]`. It is a short form of `get_attribute`, and is what Huawei's designer writes when you link two elements. Add the element to [`requirements`](guide:dependencies) too.

    It reads `refID` where the wanted value ends in "id", and `refName` where it ends in "name".

    **Inferred:** the ending is that of the property's name, in any letter case.

    **Unknown:** what it gives under any other property. Use `get_attribute` there.
  zh: |
    写作 `get_reference: element` 或 `get_reference: [element]`。它是 `get_attribute` 的简写，在华为的设计器中连接两个元素时生成的就是它。请同时把该元素加入 [`requirements`](guide:dependencies)。

    所需的值以“id”结尾时读取 `refID`，以“name”结尾时读取 `refName`。

    **推断**：判断依据是属性名的结尾，不区分大小写。

    **未知**：用于其他属性时的结果。此时请改用 `get_attribute`。

fields:
  - name: element
    type: string
    required: true
    description:
      en: A name under `node_templates`.
      zh: '`node_templates` 下的元素名称。'

outputs:
  - name: result
    type: any
    description:
      en: That element's ID or name.
      zh: 该元素的 `refID` 或 `refName`。

samples:
  - title:
      en: Put a subnet in a VPC
      zh: 在 VPC 中创建子网
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      node_templates:
        vpc:
          type: HuaweiCloud.VPC.VPC
          properties:
            name: demo-vpc
            cidr: 192.168.0.0/16

        subnet:
          type: HuaweiCloud.VPC.Subnet
          properties:
            vpcId: { get_reference: vpc }
            cidr: 192.168.1.0/24
            gateway: 192.168.1.1
          requirements:
            - vpcId: { node: vpc }

      # The long form of the reference above.
      outputs:
        vpc-id:
          value: { get_attribute: [vpc, refID] }

sources:
  - https://support.huaweicloud.com/tr-aos/aos_01_4150.html
