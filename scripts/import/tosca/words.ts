import type { Language } from '../../../src/catalog/vocabulary.ts';

const en = {
  missingParent: (name: string): string =>
    `It derives from ${name}, which is not among the sources, so what it inherits from there is missing.`,
  missingTypes: (names: string[]): string => `No definition was found for ${names.join(', ')}.`,
  version: (version: string): string => `Version ${version}.`,
  status: (status: string): string => `Status: ${status}.`,
  capability: (name: string): string => `Needs the capability ${name}.`,
  occurrences: (low: string, high: string): string => `Occurrences: ${low} to ${high}.`,
  sources: (names: string[]): string => `Only for ${names.join(', ')}.`,
  bounds: {
    greater_than: (bound: string): string => `Greater than ${bound}.`,
    greater_or_equal: (bound: string): string => `At least ${bound}.`,
    less_than: (bound: string): string => `Less than ${bound}.`,
    less_or_equal: (bound: string): string => `At most ${bound}.`,
  },
  interfaces: 'Interfaces',
  operations: 'Operations',
  artifacts: 'Artifacts',
  credit: (authors: string[]): string => `From TOSCA definitions by ${authors.join(', ')}.`,
};

const zh: typeof en = {
  missingParent: (name) => `它派生自 ${name}，但来源中没有该类型，因此缺少从中继承的内容。`,
  missingTypes: (names) => `未找到 ${names.join('、')} 的定义。`,
  version: (version) => `版本 ${version}。`,
  status: (status) => `状态：${status}。`,
  capability: (name) => `需要能力 ${name}。`,
  occurrences: (low, high) => `出现次数：${low} 到 ${high}。`,
  sources: (names) => `仅供 ${names.join('、')} 使用。`,
  bounds: {
    greater_than: (bound) => `大于 ${bound}。`,
    greater_or_equal: (bound) => `不小于 ${bound}。`,
    less_than: (bound) => `小于 ${bound}。`,
    less_or_equal: (bound) => `不大于 ${bound}。`,
  },
  interfaces: '接口',
  operations: '操作',
  artifacts: '制品',
  credit: (authors) => `来自 ${authors.join('、')} 编写的 TOSCA 定义。`,
};

export type Words = typeof en;
export const WORDS: Record<Language, Words> = { en, zh };
