name: FGS.Environment
kind: structure
service: FGS
unmarkedLists: true

summary:
  en: The environment in which a function's code runs.
  zh: 函数运行时的环境配置。

fields:
  - name: variables
    type: map(any)
    required: true
    description:
      en: Each environment variable's value, by name.
      zh: 环境变量，以变量名为键。

sources:
  - https://support.huaweicloud.com/tr-aos/datatypes-fgs-environment.html
  - https://support.huaweicloud.com/intl/en-us/tr-aos/datatypes-fgs-environment.html
  - https://support.huaweicloud.com/eu/tr-aos/datatypes-fgs-environment.html
