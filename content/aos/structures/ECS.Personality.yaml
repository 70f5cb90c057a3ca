name: ECS.Personality
kind: structure
service: ECS
unmarkedLists: true

fields:
  - name: path
    type: string
    required: true

  - name: contents
    type: string
    required: true

sources:
  - https://huaweicloud.com/s/JeS7gOS5iOaYr-S6i-WKoeWei-aVsOaNruW6kyU/t_30_p_5/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
