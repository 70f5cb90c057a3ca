name: OperationPreferences
kind: structure
service: Stack sets
summary:
  en: The order, concurrency and failure tolerance of a stack set operation.
  zh: 资源栈集操作的顺序、并发和容错设置。
fields:
  - name: region_concurrency_type
    type: string
    required: false
    default: SEQUENTIAL
    description:
      en: Whether regions run one after another or together.
      zh: 各区域依次执行还是同时执行。
    constraints:
      values: [SEQUENTIAL, PARALLEL]
  - name: region_order
    type: list(string)
    required: false
    description:
      en: The order of the regions.
      zh: 区域的执行顺序。
  - name: failure_tolerance_count
    type: integer
    required: false
    default: 0
    description:
      en: The failures tolerated in each region. It cannot be combined with `failure_tolerance_percentage`.
      zh: 每个区域允许失败的数量，不能与 `failure_tolerance_percentage` 同时使用。
    constraints:
      format: int64
  - name: failure_tolerance_percentage
    type: integer
    required: false
    description:
      en: The failures tolerated in each region, as a percentage. It cannot be combined with `failure_tolerance_count`.
      zh: 每个区域允许失败的百分比，不能与 `failure_tolerance_count` 同时使用。
    constraints:
      format: int64
  - name: max_concurrent_count
    type: integer
    required: false
    default: 1
    description:
      en: The concurrency in each region. It cannot be combined with `max_concurrent_percentage`.
      zh: 每个区域的最大并发数，不能与 `max_concurrent_percentage` 同时使用。
    constraints:
      format: int64
  - name: max_concurrent_percentage
    type: integer
    required: false
    description:
      en: The concurrency in each region, as a percentage. It cannot be combined with `max_concurrent_count`.
      zh: 每个区域的最大并发百分比，不能与 `max_concurrent_count` 同时使用。
    constraints:
      format: int64
  - name: failure_tolerance_mode
    type: string
    required: false
    default: STRICT_FAILURE_TOLERANCE
    description:
      en: The strict mode holds concurrency to the failure tolerance plus one.
      zh: 容错模式。严格模式下，并发数不超过容错数加一。
    constraints:
      values: [STRICT_FAILURE_TOLERANCE, SOFT_FAILURE_TOLERANCE]
