// Many catalogs and templates leave a password unmarked, so its name counts too.
import type { Span } from './reporter.ts';

const PASSWORD = /(?:passw(?:or)?ds?|pwd|passphrase)[_-]?\d{0,3}$/i;
/** These count only as whole words: `bypass` is no secret. */
const SECRET_WORD = /(?:^|[_.-])(?:pass|secret|token|(?:secret|private|secret[_-]access)[_-]?key)$/i;

/** A quick test of a name or a whole file. False means that no secret's name is in it. */
export function mayNameSecret(text: string): boolean {
  return /pass|pwd|secret|token|private/i.test(text);
}

export function isSecretName(name: string): boolean {
  if (!mayNameSecret(name)) return false;
  return PASSWORD.test(name) || SECRET_WORD.test(name.replace(/(?<=[a-z\d])(?=[A-Z])/g, '_'));
}

/** For a file that cannot be parsed: the rest of each line after a name that may hold a secret. */
export function possibleSecrets(text: string, mayHoldOne: (name: string) => boolean): Span[] {
  const spans: Span[] = [];
  for (const line of text.matchAll(/[^\r\n]+/g)) {
    for (const key of line[0].matchAll(/(?<![\w-])([\w-]+)["']?[ \t]*[:：=][ \t]*/g)) {
      if (!isSecretName(key[1] as string) && !mayHoldOne(key[1] as string)) continue;
      spans.push({ from: line.index + key.index + key[0].length, to: line.index + line[0].length });
      break;
    }
  }
  return spans;
}
