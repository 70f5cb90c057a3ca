import type { Text } from './model/text.ts';
import type { Language } from './vocabulary.ts';

/** The text in the wanted language, else in the one that it has. */
export function localize(text: Text | undefined, language: Language): string {
  return text?.[language] ?? text?.en ?? text?.zh ?? '';
}
