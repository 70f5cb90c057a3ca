name: ECS.ExtendParam
kind: structure
service: ECS
unmarkedLists: true

fields:
  - name: CB_CSBS_BACKUP
    type: string
    required: false

  - name: imageproductid
    type: string
    required: false

  - name: productId
    type: string
    required: false

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-ecs-extendparam.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-ecs-extendparam.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/datatypes-ecs-extendparam.html
