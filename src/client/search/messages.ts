// What the box says in place of a list, and under it.
import { fullPath, resultOf } from '../../search/result.ts';
import type { SearchIndex } from '../../search/search-index.ts';
import { wordsOf } from '../../search/words.ts';
import { element } from '../element.ts';
import { language, say } from './labels.ts';
import type { Results } from './results.ts';

export function button(className: string, label: string, action: () => void): HTMLButtonElement {
  const made = element('button', { type: 'button', class: className }, label);
  made.addEventListener('click', action);
  return made;
}

/** Three ways to ask for one field of this very site. */
function exampleQueries(index: SearchIndex): string[] {
  const row = index.nameIds.findIndex(
    (nameId, candidate) =>
      index.fieldTrait(candidate)?.required === true && index.table.wordCount(nameId) === 2,
  );
  if (row < 0) return [];
  const result = resultOf(index, { row }, language);
  return [
    fullPath(result),
    index.name(row),
    [...wordsOf(result.entry).slice(-1), ...wordsOf(index.name(row))].join(' '),
  ];
}

export function welcome(index: SearchIndex, ask: (query: string) => void): HTMLElement[] {
  const examples = exampleQueries(index).map((query) => button('search-example', query, () => ask(query)));
  const list = element(
    'p',
    { role: 'group', 'aria-label': say.tryThese, class: 'search-examples' },
    ...examples,
  );
  return [element('p', {}, say.hint), ...(examples.length > 0 ? [list] : [])];
}

export function keyHelp(): HTMLElement {
  const hint = (keys: string[], meaning: string): HTMLElement =>
    element('span', {}, ...keys.map((key) => element('kbd', {}, key)), meaning);
  return element(
    'p',
    { class: 'search-keys', 'aria-hidden': 'true' },
    hint(['↑', '↓'], say.keys.move),
    hint(['Enter'], say.keys.open),
    hint(['Esc'], say.keys.close),
  );
}

export function statusOf({ count, textState, better }: Results): string {
  if (better) return say.loading;
  if (textState === 'searching' || (textState === 'unasked' && count === 0)) return say.searchingText;
  if (textState === 'failed') return `${say.found(count)} · ${say.textFailed}`;
  return say.found(count);
}
