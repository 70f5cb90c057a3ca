import { distance } from 'fastest-levenshtein';

const loosely = (name: string): string => name.toLowerCase().replace(/[_-]/g, '');

const letters = (name: string): string => [...name].sort().join('');

/** Two swapped letters count as one slip. */
function editsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  return edits === 2 && letters(a) === letters(b) ? 1 : edits;
}

/** The candidates that a misspelt name may have meant, nearest first. */
export function nearMatches(name: string, candidates: Iterable<string>, limit = 3): string[] {
  const wanted = loosely(name);
  const allowed = Math.min(3, Math.max(1, Math.round(wanted.length / 3)));
  const near: { candidate: string; edits: number }[] = [];
  for (const candidate of candidates) {
    const loose = loosely(candidate);
    if (candidate === name || Math.abs(loose.length - wanted.length) > allowed) continue;
    const edits = editsBetween(wanted, loose);
    if (edits <= allowed) near.push({ candidate, edits });
  }
  return near
    .sort((a, b) => a.edits - b.edits)
    .slice(0, limit)
    .map(({ candidate }) => candidate);
}
