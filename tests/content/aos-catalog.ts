import { resolve } from 'node:path';
import { loadSources } from '../../scripts/import/load-sources.ts';
import { viewOf } from '../../src/catalog/view.ts';
import { projectRoot } from '../support/cli.ts';

export const [aos] = (await loadSources([resolve(projectRoot, 'content/aos')])).catalogs;
export const aosView = viewOf(aos);

export const entriesOfKind = (kind) => aos.entries.filter((entry) => entry.kind === kind);
export const fieldsOf = (entry) => [...(entry.fields ?? []), ...(entry.outputs ?? [])];

const TEXT_KEYS = ['title', 'summary', 'description', 'rule', 'note', 'notice', 'credit', 'body'];

/** Every per-language text inside a value, with the path to it. */
export function textsIn(value, place) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) =>
    TEXT_KEYS.includes(key)
      ? [{ place: `${place}/${key}`, text: child }]
      : textsIn(child, `${place}/${child?.name ?? key}`),
  );
}
