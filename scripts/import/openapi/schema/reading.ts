import type { Coverage } from '../../../../src/catalog/model/entry.ts';
import type { Language } from '../../../../src/catalog/vocabulary.ts';
import { code, paragraphs } from '../../definitions/prose.ts';
import type { References } from '../references.ts';
import { WORDS } from '../words.ts';
import type { Shapes } from './shapes.ts';

export interface Api {
  references: References;
  shapes: Shapes;
  language: Language;
}

/** The making of one entry. */
export interface Reading extends Api {
  missing: Set<string>;
  /** The schemas whose fields are being written out. */
  enclosing: Set<unknown>;
  /** None for a structure, which may be used in both. */
  message?: 'request' | 'response';
}

export function startReading(api: Api): Reading {
  return { ...api, missing: new Set(), enclosing: new Set() };
}

export function coverageOf({ missing, language }: Reading): Coverage | undefined {
  if (missing.size === 0) return undefined;
  return { fields: 'partial', note: paragraphs(language, WORDS[language].missing([...missing].map(code))) };
}
