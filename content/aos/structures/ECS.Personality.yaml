name: ECS.Personality
kind: structure
service: ECS
unmarkedLists: true

summary:
  en: Content to place at a path on a server.
  zh: 要写入云服务器指定路径的内容。

fields:
  - name: path
    type: string
    required: true
    description:
      en: Where the content goes.
      zh: 目标路径。

  - name: contents
    type: string
    required: true
    description:
      en: What to put there.
      zh: 要写入的内容。

sources:
  - https://huaweicloud.com/s/JeS7gOS5iOaYr-S6i-WKoeWei-aVsOaNruW6kyU/t_30_p_5/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
