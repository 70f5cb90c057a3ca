name: CCE.Deployment
kind: element
service: CCE

coverage:
  relationships: none
  note:
    en: Huawei's list of relationships was not seen.
    zh: 未见到华为文档中的关联关系列表。

fields:
  - name: k8sManifest
    type: map(any)
    required: true

  - name: namespace
    type: string
    required: false
    advisory:
      pattern: ^[a-z][a-z0-9-]*$

  - name: clusterId
    type: string
    typeName: HuaweiCloud.CCE.Cluster.Id
    references: CCE.Cluster
    required: false
    constraints: { maxLength: 64, format: uuid }

outputs:
  - name: refName
    type: string

  - name: refLabelsApp
    type: string
requirementNames: [dependency]

sources:
  - https://support.huaweicloud.com/tr-aos/cce-deployment.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/cce-deployment.html
  - https://support.huaweicloud.com/eu/tr-aos/cce-deployment.html
