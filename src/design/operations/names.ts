import type { Sheet } from '../sheet.ts';

/** `CloudServer` and `cloud_server` both give `cloud` and `server`. */
export function wordsOf(name: string): string[] {
  return (
    name
      .replace(/([a-z0-9])([A-Z][a-z])/g, '$1 $2')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? []
  );
}

/** The words as a name that is not taken. Words are dropped from the front until it is short enough. */
export function freshName(
  { naming }: Sheet,
  words: readonly string[],
  isTaken: (name: string) => boolean,
  longest = 40,
): string {
  for (let count = 1; ; count++) {
    const suffix = count > 1 ? naming.separator + count : '';
    const stems = words
      .map((_, start) => words.slice(start).join(naming.separator))
      .filter((stem) => /^[a-z]/.test(stem));
    const room = longest - suffix.length;
    const name =
      (stems.find((stem) => stem.length <= room) ?? stems.at(-1)?.slice(0, room) ?? 'item') + suffix;
    if (!isTaken(name)) return name;
  }
}
