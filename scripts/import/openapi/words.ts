import type { Language } from '../../../src/catalog/vocabulary.ts';

const en = {
  nullable: 'May be null.',
  writeOnly: 'Never returned.',
  otherKeys: 'Other keys are allowed.',
  multipleOf: (step: number): string => `A multiple of ${step}.`,
  oneOf: (forms: string[]): string => `Exactly one of: ${forms.join(', ')}.`,
  anyOf: (forms: string[]): string => `At least one of: ${forms.join(', ')}.`,
  onlyIn: (forms: string[]): string => `Only in ${forms.join(', ')}.`,
  form: (position: number): string => `form ${position}`,
  missing: (addresses: string[]): string => `What ${addresses.join(', ')} defines could not be read.`,
  mediaTypes: (types: string[]): string => `The body is sent as ${types.join(' or ')}.`,
  optionalBody: 'The body may be left out. Its required fields are needed only when it is sent.',
  webhook: 'A webhook: the API sends this request to you.',
  request: 'Request body',
  response: (status: string): string => `Response ${status}`,
  example: 'Example',
  overview: 'Overview',
  servers: 'Servers',
  authentication: 'Authentication',
  credit: (title: string, author?: string): string =>
    `From the OpenAPI description of ${title}${author ? `, by ${author}` : ''}.`,
};

const zh: typeof en = {
  nullable: '可以为 null。',
  writeOnly: '不会在响应中返回。',
  otherKeys: '允许其他键。',
  multipleOf: (step) => `必须是 ${step} 的倍数。`,
  oneOf: (forms) => `必须且只能符合其中之一：${forms.join('、')}。`,
  anyOf: (forms) => `至少符合其中之一：${forms.join('、')}。`,
  onlyIn: (forms) => `仅用于 ${forms.join('、')}。`,
  form: (position) => `形式 ${position}`,
  missing: (addresses) => `无法读取 ${addresses.join('、')} 定义的内容。`,
  mediaTypes: (types) => `请求体的格式为 ${types.join(' 或 ')}。`,
  optionalBody: '请求体可以省略，其必填字段仅在发送请求体时需要。',
  webhook: '这是 Webhook：该请求由 API 发送给你。',
  request: '请求体',
  response: (status) => `响应 ${status}`,
  example: '示例',
  overview: '概述',
  servers: '服务地址',
  authentication: '认证',
  credit: (title, author) => `来自 ${title} 的 OpenAPI 描述${author ? `，作者为 ${author}` : ''}。`,
};

export type Words = typeof en;
export const WORDS: Record<Language, Words> = { en, zh };
