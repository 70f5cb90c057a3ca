name: CCE.Addon.AutoScaler.Node
kind: structure
service: CCE
unmarkedLists: true

fields:
  - name: flavor
    type: string
    typeName: HuaweiCloud.CCE.Node.Flavor.Name
    required: true

  - name: az
    type: string
    typeName: HuaweiCloud.ECS.AvailabilityZone.Name
    required: true

  - name: os
    type: string
    required: true

  - name: taints
    type: list(object)
    structure: CCE.Addon.AutoScaler.Taints
    required: false

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-cce-addon-autoScaler-node.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-cce-addon-autoscaler-node.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/datatypes-cce-addon-autoscaler-node.html
  - https://support.huaweicloud.com/tr-aos/cce-addon-autoscaler.html
