name: MRS.Components
kind: structure
service: MRS
unmarkedLists: true

summary:
  en: Names a piece of big-data software for an MRS cluster.
  zh: MRS 集群要安装的大数据组件。

fields:
  - name: componentName
    type: string
    required: true
    description:
      en: The software to install.
      zh: 组件名称。
    rule:
      en: Flume, Hadoop, HBase, Hive, Hue, Kafka, Loader, Spark and Storm are in every version that Huawei lists. Version 1.8.3 also has KafkaManager and Presto. Version 2.0.0 also has Tez, but not those two.
      zh: 华为文档所列版本均包含 Flume、Hadoop、HBase、Hive、Hue、Kafka、Loader、Spark 和 Storm。1.8.3 另有 KafkaManager 和 Presto；2.0.0 则只多出 Tez。

sources:
  - https://support.huaweicloud.com/intl/zh-cn/tr-aos/datatypes-mrs-components.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-mrs-components.html
