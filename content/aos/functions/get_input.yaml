name: get_input
kind: function
service: Functions

summary:
  en: Reads an input, or a fact about the stack such as its region.
  zh: 读取输入参数，或区域等堆栈自身的信息。
description:
  en: |
    Write `get_input: name` or `get_input: [name]`. It works in properties and outputs, and Huawei's samples use it in conditions too.

    These pseudo-parameters can be read without being declared. In Abu Dhabi they start with `Cloud.` instead.

    | Name | Gives |
    |---|---|
    | `HuaweiCloud.StackName` | The name of the stack |
    | `HuaweiCloud.Region` | The ID of its region |
    | `HuaweiCloud.ProjectId` | The ID of its project |
    | `HuaweiCloud.DomainId` | The ID of its account |
    | `HuaweiCloud.UserId` | The ID of whoever created it |

    **Unknown:** whether more list items can reach inside a value.
  zh: |
    写作 `get_input: name` 或 `get_input: [name]`。可用于属性和输出，华为的样例也在条件中使用。

    以下伪参数无需声明即可读取；在阿布扎比区域，前缀为 `Cloud.`。

    | 名称 | 取值 |
    |---|---|
    | `HuaweiCloud.StackName` | 堆栈名称 |
    | `HuaweiCloud.Region` | 堆栈所在区域的 ID |
    | `HuaweiCloud.ProjectId` | 堆栈所属项目的 ID |
    | `HuaweiCloud.DomainId` | 堆栈所属账号的 ID |
    | `HuaweiCloud.UserId` | 堆栈创建者的 ID |

    **未知**：能否通过更多列表项读取值的内部成员。

fields:
  - name: name
    type: string
    required: true
    description:
      en: The input or pseudo-parameter to read.
      zh: 要读取的输入参数或伪参数。

outputs:
  - name: result
    type: any
    description:
      en: The value given when the stack was created, or else the default.
      zh: 创建堆栈时传入的值；未传入时为默认值。

samples:
  - title:
      en: Read an input and the region
      zh: 读取输入参数和区域
    language: yaml
    code: |
      tosca_definitions_version: huaweicloud_tosca_version_1_0

      inputs:
        vpc-name:
          type: string
          default: shop-vpc

      node_templates:
        vpc:
          type: HuaweiCloud.VPC.VPC
          properties:
            name: { get_input: vpc-name }
            cidr: 192.168.0.0/16

      outputs:
        name:
          value: { get_input: vpc-name }
        region:
          value: { get_input: HuaweiCloud.Region }

sources:
  - https://support.huaweicloud.com/tr-aos/aos_01_4134.html
