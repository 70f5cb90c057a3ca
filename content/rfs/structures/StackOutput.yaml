name: StackOutput
kind: structure
service: Stacks
summary:
  en: One output of a stack.
  zh: 资源栈的一个输出。
fields:
  - name: name
    type: string
    required: false
    description:
      en: The output's name.
      zh: 输出的名称。
  - name: description
    type: string
    required: false
    description:
      en: The output's description.
      zh: 输出的描述。
  - name: type
    type: string
    required: false
    description:
      en: The output's type.
      zh: 输出的类型。
  - name: value
    type: string
    required: false
    description:
      en: The output's value.
      zh: 输出的值。
  - name: sensitive
    type: boolean
    required: false
    description:
      en: Whether the output is sensitive.
      zh: 输出是否为敏感信息。
