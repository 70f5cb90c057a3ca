name: Agency
kind: structure
service: Stacks
summary:
  en: The IAM delegation that RFS uses for one provider.
  zh: RFS 为某个 Provider 使用的 IAM 委托。
fields:
  - name: provider_name
    type: string
    required: true
    description:
      en: The provider that uses the agency. It may appear only once in a stack.
      zh: 使用该委托的 Provider，在一个资源栈中不能重复。
  - name: agency_name
    type: string
    required: false
    description:
      en: The agency's name. Give this or `agency_urn`, not both.
      zh: 委托名称，与 `agency_urn` 二选一。
  - name: agency_urn
    type: string
    required: false
    description:
      en: The agency's URN. Give this or `agency_name`, not both.
      zh: 委托的 URN，与 `agency_name` 二选一。
