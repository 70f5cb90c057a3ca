name: RDS.Volume
kind: structure
service: RDS
unmarkedLists: true

fields:
  - name: volumetype
    type: string
    typeName: HuaweiCloud.RDS.Volume.Type.Name
    required: true
    constraints: { values: [COMMON, HIGH, ULTRAHIGH, CLOUDSSD, ESSD] }

  - name: size
    type: integer
    required: true
    constraints: { min: 40, max: 4000 }

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-rds-volume.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-rds-volume.html
  - https://support.huaweicloud.com/intl/zh-cn/ae-ad-1-usermanual-aos/datatypes-rds-volume.html
