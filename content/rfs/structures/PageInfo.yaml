name: PageInfo
kind: structure
summary:
  en: Where one page lies in a list.
  zh: 列表的分页信息。
fields:
  - name: next_marker
    type: string
    required: false
    description:
      en: The marker of the next page.
      zh: 下一页的分页标记。
  - name: previous_marker
    type: string
    required: false
    description:
      en: The marker of the previous page.
      zh: 上一页的分页标记。
  - name: current_count
    type: integer
    required: false
    description:
      en: The number of items on this page.
      zh: 本页的条数。
    constraints:
      format: int32
