import type { Reporter } from '../../reporter.ts';
import { describe, type ScalarValue } from '../value.ts';

const READINGS: [pattern: RegExp, inYaml11: string, inYaml12: string][] = [
  [/^(?:[Yy]|[Yy]es|YES|[Oo]n|ON)$/, 'true', 'text'],
  [/^(?:[Nn]|[Nn]o|NO|[Oo]ff|OFF)$/, 'false', 'text'],
  [/^[-+]?0[0-7]+$/, 'an octal number', 'a decimal number'],
  [/^[-+]?0\d+$|^0o[0-7]+$|^[-+]?\d+[eE][-+]?\d+$/, 'text', 'a number'],
  [/^[-+]?\d+(?::[0-5]?\d)+(?:\.\d*)?$/, 'a base-60 number', 'text'],
  [/^[-+]?(?:\d+_[\d_]*(?:\.[\d_]*)?|0b[01_]+)$/, 'a number', 'text'],
  [/^\d{4}-\d\d-\d\d(?:[Tt ]\d\d?:\d\d:\d\d[\d.:+ Z-]*)?$/, 'a date', 'text'],
];

/** Whether YAML 1.1 and 1.2 disagree on an unquoted scalar. AOS does not say which it follows. */
export function isAmbiguous(source: string): boolean {
  return (
    source.length < 64 && /^[-+\dYyNnOo]/.test(source) && READINGS.some(([pattern]) => pattern.test(source))
  );
}

export function reportAmbiguousScalar(reporter: Reporter, scalar: ScalarValue): void {
  const [, inYaml11, inYaml12] = READINGS.find(([pattern]) => pattern.test(scalar.text)) ?? [];
  const { from, to, text, secret } = scalar;
  const orBoolean = inYaml11 === 'true' || inYaml11 === 'false' ? `, or write ${inYaml11}` : '';
  const message = `${describe(scalar)} is ${inYaml11} in YAML 1.1 and ${inYaml12} in YAML 1.2. Quote it${orBoolean}.`;
  // Two insertions, so that the fix holds no copy of a secret.
  const edits = [from, to].map((offset) => ({ from: offset, to: offset, insert: '"' }));
  reporter.warning('ambiguous-scalar', scalar, message, {
    found: secret ? undefined : text,
    fix: { title: 'Quote it', edits },
  });
}
