name: ServiceStage.ContainerComponent
kind: element
service: ServiceStage

summary:
  en: The deprecated container component element, which remains for earlier ServiceStage features.
  zh: 已废弃的容器组件元素，仅为 ServiceStage 的旧功能保留。

deprecated:
  note:
    en: Huawei is retiring this element. It points to the CCE elements, and to an `AOS.Application` type that it has announced.
    zh: 华为正在下线该元素，建议改用 CCE 元素，或其已预告的 `AOS.Application` 类型。
  use: [CCE.Deployment, CCE.StatefulSet, CCE.Job]

coverage:
  fields: none
  outputs: none
  relationships: none
  note:
    en: Huawei's page holds a deprecation notice and no tables.
    zh: 华为的页面只有废弃说明，没有任何表格。

sources:
  - https://huaweicloud.com/s/JWRvY2tlcuWQr-WKqOWFqOmDqOWuueWZqCU/t_30_p_3/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
