name: DeploymentTargets
kind: structure
service: Stack sets
summary:
  en: The regions and accounts that a stack set operation works on.
  zh: 资源栈集操作所针对的区域和账号。
fields:
  - name: regions
    type: list(string)
    required: true
    description:
      en: The regions. Each is paired with each account.
      zh: 区域列表，每个区域都会与每个账号组合。
  - name: domain_ids
    type: list(string)
    required: false
    description:
      en: The accounts' ids.
      zh: 账号 ID 列表。
  - name: domain_ids_uri
    type: string
    required: false
    description:
      en: The address of a UTF-8 CSV file of account ids, 100 KB at most.
      zh: 账号 ID 的 CSV 文件地址，文件为 UTF-8 编码，不超过 100 KB。
  - name: organizational_unit_ids
    type: list(string)
    required: false
    description:
      en: For a service-managed set, the organizational units to take accounts from. Units below them count too.
      zh: 用于由服务管理权限的资源栈集：从这些组织单元及其下级单元中选取账号。
  - name: domain_id_filter_type
    type: string
    required: false
    default: NONE
    description:
      en: How the accounts of the organizational units are filtered.
      zh: 组织单元中账号的筛选方式。
    constraints:
      values: [INTERSECTION, DIFFERENCE, UNION, NONE]
