name: DDS.DDSCommunity.DataStore
kind: structure
service: DDS
unmarkedLists: true

fields:
  - name: storageEngine
    type: string
    required: true
    constraints: { values: [wiredTiger] }

  - name: dbtype
    type: string
    required: true
    constraints: { values: [DDS-Community] }

  - name: version
    type: string
    required: true

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-dds-ddscommunity-datastore.html
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-dds-ddscommunity-datastore.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-dds-ddscommunity-datastore.html
