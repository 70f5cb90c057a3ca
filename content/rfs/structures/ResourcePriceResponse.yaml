name: ResourcePriceResponse
kind: structure
service: Execution plans
summary:
  en: One price of a resource.
  zh: 资源的一项价格。
fields:
  - name: charge_mode
    type: string
    required: false
    description:
      en: Paid in advance, paid afterwards, or free.
      zh: 计费模式：预付费、后付费或免费。
    constraints:
      values: [PRE_PAID, POST_PAID, FREE]
  - name: sale_price
    type: number
    required: false
    description:
      en: The sale price.
      zh: 售价。
    constraints:
      format: double
  - name: discount
    type: number
    required: false
    description:
      en: The discount.
      zh: 优惠。
    constraints:
      format: double
  - name: original_price
    type: number
    required: false
    description:
      en: The original price.
      zh: 原价。
    constraints:
      format: double
  - name: period_type
    type: string
    required: false
    description:
      en: The unit that the price is for.
      zh: 计价单位。
    constraints:
      values: [HOUR, DAY, MONTH, YEAR, BYTE, MB, GB]
  - name: period_count
    type: integer
    required: false
    description:
      en: The number of those units.
      zh: 计价单位的数量。
    constraints:
      format: int32
  - name: best_discount_type
    type: integer
    required: false
    description:
      en: The type of the best discount. What each number means is unknown.
      zh: 最优折扣的类型，各数值的含义未知。
    constraints:
      format: int32
  - name: best_discount_price
    type: number
    required: false
    description:
      en: The price figure of the best discount.
      zh: 最优折扣对应的金额。
    constraints:
      format: double
  - name: official_website_discount_price
    type: number
    required: false
    description:
      en: The price figure of the official website's discount.
      zh: 官网折扣对应的金额。
    constraints:
      format: double
