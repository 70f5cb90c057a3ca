name: ECS.RootVolume
kind: structure
service: ECS
unmarkedLists: true

summary:
  en: The disk that a server's operating system is installed on.
  zh: 云服务器的系统盘。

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
    description:
      en: The type of disk, which sets its performance.
      zh: 磁盘类型，决定磁盘性能。
    advisory: { values: [SATA, SAS, SSD, co-p1, uh-l1] }

  - name: size
    type: integer
    description:
      en: The disk's size, in GB. Huawei marks it as required, but its own samples omit it.
      zh: 磁盘的容量，单位为 GB。华为文档标为必填，但其样例并未设置。
    constraints: { min: 40, max: 1024 }

sources:
  - https://huaweicloud.com/s/JeaVsOaNruW6k-WuoeiuoeW4guWcuuaOkuWQjSU/t_30_p_4/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
  - https://huaweicloud.com/s/JeWkp-Wei-a4uOaIj-acjeWKoeWZqOS4gOiIrOWkmuWwkemSseS4gOS4quaciCU/t_30_p_4/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
  - https://huaweicloud.com/s/JWh0bWzmgI7kuYjmiZPnnYDph43lj7cl/t_30_p_1/Jei1hOa6kOe8luaOkuacjeWKoSBSRlMl
  - https://huaweicloud.com/guide/page-3313
