name: ItemsResponse
kind: structure
service: Execution plans
summary:
  en: The price estimate for one resource.
  zh: 单个资源的价格估算。
fields:
  - name: resource_type
    type: string
    required: false
    description:
      en: The resource's type.
      zh: 资源类型。
  - name: resource_name
    type: string
    required: false
    description:
      en: The resource's name.
      zh: 资源名称。
  - name: index
    type: string
    required: false
    description:
      en: The resource's index.
      zh: 资源的下标。
  - name: module_address
    type: string
    required: false
    description:
      en: The address of the resource's module.
      zh: 资源所在模块的地址。
  - name: supported
    type: boolean
    required: false
    description:
      en: Whether the resource can be priced.
      zh: 该资源是否支持估价。
  - name: unsupported_message
    type: string
    required: false
    description:
      en: Why it cannot be priced.
      zh: 不支持估价的原因。
  - name: resource_price
    type: list(object)
    structure: ResourcePriceResponse
    required: false
    description:
      en: The resource's prices.
      zh: 资源的价格。
