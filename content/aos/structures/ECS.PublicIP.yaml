name: ECS.PublicIP
kind: structure
service: ECS
unmarkedLists: true

summary:
  en: A server's elastic IP address, whether created or reused.
  zh: 云服务器的弹性公网 IP，可新建或使用已有的。

fields:
  - name: eip
    type: object
    structure: ECS.EIP
    required: false
    description:
      en: The address to create.
      zh: 要新建的弹性公网 IP。
    rule:
      en: Do not also set `id`.
      zh: 不能与 `id` 同时设置。

  - name: id
    type: string
    required: false
    description:
      en: The ID of an address that you already have.
      zh: 已有弹性公网 IP 的 ID。
    constraints: { maxLength: 64, format: uuid }
    rule:
      en: Its status must be `DOWN`. Do not also set `eip`.
      zh: 其状态须为 `DOWN`；不能与 `eip` 同时设置。

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-ecs-publicip.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-ecs-publicip.html
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/datatypes-ecs-publicip.html
