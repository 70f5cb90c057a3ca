name: ECS.RootVolume
kind: structure
service: ECS
unmarkedLists: true

coverage:
  fields: partial
  note:
    en: Only some of the fields in Huawei's documentation were seen, so there may be more.
    zh: 华为文档中的字段只见到一部分，实际可能更多。

fields:
  - name: volumeType
    type: string
    typeName: HuaweiCloud.EVS.Volume.Type.Name
    required: true
    advisory: { values: [SATA, SAS, SSD, co-p1, uh-l1] }

  - name: size
    type: integer
    constraints: { min: 40, max: 1024 }

sources:
  - https://huaweicloud.com/s/JeaVsOaNruW6k-WuoeiuoeW4guWcuuaOkuWQjSU/t_30_p_4/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
  - https://huaweicloud.com/s/JeWkp-Wei-a4uOaIj-acjeWKoeWZqOS4gOiIrOWkmuWwkemSseS4gOS4quaciCU/t_30_p_4/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
  - https://huaweicloud.com/s/JWh0bWzmgI7kuYjmiZPnnYDph43lj7cl/t_30_p_1/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
  - https://huaweicloud.com/guide/page-3313
