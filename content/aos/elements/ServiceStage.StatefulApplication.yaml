name: ServiceStage.StatefulApplication
kind: element
service: ServiceStage

summary:
  en: The deprecated stateful application element, which remains for earlier ServiceStage features.
  zh: 已废弃的有状态应用元素，仅为 ServiceStage 的旧功能保留。

deprecated:
  note:
    en: Huawei is retiring this element. It points to the CCE elements, and to an `AOS.Application` type that it has announced.
    zh: 华为正在下线该元素，建议改用 CCE 元素，或其已预告的 `AOS.Application` 类型。
  use: [CCE.StatefulSet]

coverage:
  fields: none
  outputs: none
  relationships: none
  note:
    en: Huawei's page holds a deprecation notice and no tables.
    zh: 华为的页面只有废弃说明，没有任何表格。

sources:
  - https://support.huaweicloud.com/intl/en-us/tr-aos/servicestage-statefulapplication.html
