import { compareText } from '../../../src/catalog/compare-text.ts';
import type { Entry } from '../../../src/catalog/model/entry.ts';
import { addProblems } from '../../files/collect-problems.ts';
import { InputError, type Problem } from '../../files/problem.ts';
import type { ReadOptions } from '../importer.ts';
import type { Match } from './match-pages.ts';
import type { ImportMemory } from './memory.ts';
import { type BuiltEntry, buildEntry, type EntryContext } from './merge/build-entry.ts';
import type { ReadAhead } from './read-ahead.ts';

const ENTRY_BATCH = 128;

/** What the providers of one import share. */
export interface ImportRun extends Pick<ReadOptions, 'onEntries'> {
  memory: ImportMemory;
  ahead: ReadAhead;
}

const pageFile = ({ page }: Match): string => page?.file ?? '';

/** Builds the entries that the memory does not have. `contextKey` stands for all that the context knows. */
export async function buildEntries(
  matches: ReadonlyMap<string, Match>,
  context: EntryContext,
  contextKey: string,
  { memory, ahead, onEntries }: ImportRun,
): Promise<Map<Match, BuiltEntry>> {
  const results = new Map<Match, BuiltEntry>();
  const keep = (match: Match, inputs: string, result: BuiltEntry): void => {
    memory.built.current.set(inputs, result);
    results.set(match, result);
  };
  const missing = new Map<Match, string>();
  for (const [key, match] of matches) {
    const inputs = `${key} ${contextKey} ${memory.digest(match.definition?.file)} ${memory.digest(match.page?.file)}`;
    const earlier = memory.built.recall(inputs);
    if (earlier) keep(match, inputs, earlier);
    else missing.set(match, inputs);
  }

  const problems: Problem[] = [];
  const newEntries: Entry[] = [];
  // In the order in which the pages are read ahead.
  for (const [match, inputs] of [...missing].sort(([a], [b]) => compareText(pageFile(a), pageFile(b)))) {
    try {
      const result = buildEntry({ ...match, reading: match.page && (await ahead.take(match.page)) }, context);
      keep(match, inputs, result);
      if (newEntries.push(result.entry) === ENTRY_BATCH) onEntries?.(newEntries.splice(0));
    } catch (error) {
      addProblems(problems, error);
    }
  }
  if (problems.length > 0) throw new InputError(problems);
  if (newEntries.length > 0) onEntries?.(newEntries);
  return results;
}
