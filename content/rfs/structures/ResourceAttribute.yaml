name: ResourceAttribute
kind: structure
service: Stacks
summary:
  en: One attribute of a stack's resource.
  zh: 资源栈中资源的一个属性。
fields:
  - name: key
    type: string
    required: false
    description:
      en: The attribute's name.
      zh: 属性名称。
  - name: value
    type: string
    required: false
    description:
      en: The attribute's value.
      zh: 属性值。
