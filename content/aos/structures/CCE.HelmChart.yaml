name: CCE.HelmChart
kind: structure
service: CCE
unmarkedLists: true

summary:
  en: The chart that a `CCE.HelmRelease` deploys.
  zh: '`CCE.HelmRelease` 要部署的 Chart。'

fields:
  - name: name
    type: string
    required: true
    default: ''
    description:
      en: The chart's name.
      zh: Chart 的名称。

  - name: version
    type: string
    required: true
    default: ''
    description:
      en: The chart's version.
      zh: Chart 的版本。

sources:
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-cce-helmchart.html
  - https://support.huaweicloud.com/intl/en-us/ae-ad-1-usermanual-aos/datatypes-cce-helmchart.html
