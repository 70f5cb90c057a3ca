import type { Language } from '../catalog/vocabulary.ts';

/** Apart from the rest, because every page's script carries these. */
export const launcherMessages: Record<Language, { label: string; failed: string }> = {
  en: { label: 'Search entries and fields', failed: 'Search could not be loaded.' },
  zh: { label: '搜索条目和字段', failed: '搜索加载失败。' },
};

const en = {
  close: 'Close',
  results: 'Results',
  loading: 'Loading the index…',
  searchingText: 'Searching descriptions and guides…',
  textFailed: 'Descriptions and guides could not be searched.',
  textNeedsServer: 'Descriptions and guides are searched only on a served site.',
  inNames: 'Entries and fields',
  inText: 'In descriptions and guides',
  searchText: 'Search descriptions and guides too',
  showMore: (amount: number): string => `Show more (${amount.toLocaleString('en')} left)`,
  found: (amount: number): string => (amount === 1 ? '1 result' : `${amount.toLocaleString('en')} results`),
  nothing: (query: string): string => `Nothing matches “${query}”.`,
  clearFilters: 'Search without filters',
  hint: 'Type a full path, a name, or a few words in any order. One typo is forgiven.',
  tryThese: 'For example',
  filters: { catalog: 'Catalog', service: 'Service', kind: 'Kind' },
  all: { catalog: 'All catalogs', service: 'All services', kind: 'All kinds' },
  sections: { output: 'output', response: 'response' },
  guide: 'Guide',
  stack: 'Whole stack',
  keys: { move: 'to move', open: 'to open', close: 'to close' },
  explain: {
    catalog: 'CATALOG',
    kind: 'KIND',
    name: 'NAME',
    service: 'SERVICE',
    field: 'FIELD',
    output: 'OUTPUT',
    response: 'RESPONSE',
    description: 'DESCRIPTION',
    fields: 'FIELDS',
    outputs: 'OUTPUTS',
    relationships: 'RELATIONSHIPS',
    unknownFields: 'Its fields are unknown.',
    alsoExists: 'has this name too',
  },
};

export type SearchMessages = typeof en;

const zh: SearchMessages = {
  close: '关闭',
  results: '搜索结果',
  loading: '正在加载索引…',
  searchingText: '正在搜索说明和指南…',
  textFailed: '无法搜索说明和指南。',
  textNeedsServer: '通过服务器访问时才能全文搜索说明和指南。',
  inNames: '条目和字段',
  inText: '说明和指南',
  searchText: '同时搜索说明和指南',
  showMore: (amount) => `显示更多（还有 ${amount} 条）`,
  found: (amount) => `${amount} 条结果`,
  nothing: (query) => `没有与“${query}”匹配的内容。`,
  clearFilters: '清除筛选后搜索',
  hint: '可输入完整路径、名称、任意顺序的几个词，或中文关键词。',
  tryThese: '例如',
  filters: { catalog: '目录', service: '服务', kind: '类别' },
  all: { catalog: '全部目录', service: '全部服务', kind: '全部类别' },
  sections: { output: '输出', response: '响应' },
  guide: '指南',
  stack: '完整堆栈示例',
  keys: { move: '选择', open: '打开', close: '关闭' },
  explain: {
    catalog: '目录',
    kind: '类别',
    name: '名称',
    service: '服务',
    field: '字段',
    output: '输出',
    response: '响应',
    description: '说明',
    fields: '字段',
    outputs: '输出',
    relationships: '关联关系',
    unknownFields: '其中的字段未知。',
    alsoExists: '也有同名条目',
  },
};

export const searchMessages: Record<Language, SearchMessages> = { en, zh };
