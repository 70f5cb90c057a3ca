name: VPC.PublicIP
kind: structure
service: VPC
unmarkedLists: true

fields:
  - name: type
    type: string
    typeName: HuaweiCloud.VPC.EIP.Spec.Name
    required: true
    advisory: { values: [5_telcom, 5_union, 5_bgp, 5_sbgp] }

  - name: ipAddress
    type: string
    required: false
    constraints: { format: ip }

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-vpc-publicip.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-vpc-publicip.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-vpc-publicip.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/datatypes-vpc-publicip.html
