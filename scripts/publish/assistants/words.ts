import type { Language } from '../../../src/catalog/vocabulary.ts';

/** The few words that pages have no need of. */
export const WORDS: Record<Language, { optional: string; references: string; response: string }> = {
  en: { optional: 'optional', references: 'refers to', response: 'Response' },
  zh: { optional: '可选', references: '引用', response: '响应' },
};
