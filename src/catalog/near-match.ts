import { distance } from 'fastest-levenshtein';

const loosely = (name: string): string => name.toLowerCase().replace(/[_-]/g, '');

/** The candidates that a misspelt name may have meant, nearest first. */
export function nearMatches(name: string, candidates: Iterable<string>, limit = 3): string[] {
  const wanted = loosely(name);
  const allowed = Math.min(3, Math.max(1, Math.round(wanted.length / 3)));
  const near: { candidate: string; edits: number }[] = [];
  for (const candidate of candidates) {
    const loose = loosely(candidate);
    if (candidate === name || Math.abs(loose.length - wanted.length) > allowed) continue;
    const edits = distance(wanted, loose);
    if (edits <= allowed) near.push({ candidate, edits });
  }
  return near
    .sort((a, b) => a.edits - b.edits)
    .slice(0, limit)
    .map(({ candidate }) => candidate);
}
