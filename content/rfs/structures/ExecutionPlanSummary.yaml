name: ExecutionPlanSummary
kind: structure
service: Execution plans
summary:
  en: How many resources a plan would add, change, delete and import.
  zh: 执行计划将新增、修改、删除和导入的资源数量。
fields:
  - name: resource_add
    type: integer
    required: false
    description:
      en: Resources to add.
      zh: 将新增的资源数。
    constraints:
      format: int32
  - name: resource_update
    type: integer
    required: false
    description:
      en: Resources to change.
      zh: 将修改的资源数。
    constraints:
      format: int32
  - name: resource_delete
    type: integer
    required: false
    description:
      en: Resources to delete.
      zh: 将删除的资源数。
    constraints:
      format: int32
  - name: resource_import
    type: integer
    required: false
    description:
      en: Resources to import.
      zh: 将导入的资源数。
    constraints:
      format: int32
