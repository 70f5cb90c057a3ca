name: ManagedOperation
kind: structure
service: Stack sets
summary:
  en: How a stack set runs its operations.
  zh: 资源栈集执行操作的方式。
fields:
  - name: enable_parallel_operation
    type: boolean
    required: false
    description:
      en: Whether operations may run at the same time.
      zh: 是否允许多个操作同时进行。
