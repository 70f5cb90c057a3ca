// The grammar's own forms: maps of named declarations, their keys, names and texts.
import type { Reporter, Severity, Span } from '../reporter.ts';
import { reportUnknownName } from '../unknown-name.ts';
import { quote, quoteChoices } from '../wording.ts';
import { describe, type MapValue, type Pair, type ScalarValue, type Value } from './value.ts';

export function isAbsent(value: Value | undefined): value is undefined | (Value & { kind: 'null' }) {
  return value === undefined || value.kind === 'null';
}

/** `subject` opens the sentence. An unknown value passes, because its cause has been reported. */
export function reportShape(
  reporter: Reporter,
  value: Value,
  subject: string,
  expected: string,
  severity: Severity = 'error',
): void {
  if (value.kind === 'unknown') return;
  const found = describe(value);
  const message = `${subject} must be ${expected}, but is ${found}.`;
  reporter.report(severity, 'blueprint-shape', value, message, { found, expected });
}

export function optionalMap(
  reporter: Reporter,
  value: Value | undefined,
  subject: string,
): MapValue | undefined {
  if (value?.kind === 'map') return value;
  if (!isAbsent(value)) reportShape(reporter, value, subject, 'a map');
  return undefined;
}

export function optionalScalar(
  reporter: Reporter,
  value: Value | undefined,
  subject: string,
  expected = 'text',
): ScalarValue | undefined {
  if (value?.kind === 'scalar') return value;
  if (!isAbsent(value)) reportShape(reporter, value, subject, expected);
  return undefined;
}

export function reportMissingKey(reporter: Reporter, span: Span, subject: string, key: string): void {
  reporter.error('missing-key', span, `${subject} needs ${quote(key)}.`, { expected: key });
}

export interface Keys {
  required?: readonly string[];
  optional: readonly string[];
}

/** The body of a declaration, with its keys checked. AOS does not say that it refuses other keys, so they warn. */
export function readBody(
  reporter: Reporter,
  { key, value }: Pick<Pair, 'key' | 'value'>,
  subject: string,
  { required = [], optional }: Keys,
): MapValue | undefined {
  const body = optionalMap(reporter, value, subject);
  if (!body && !isAbsent(value)) return undefined;
  for (const name of required)
    if (isAbsent(body?.pairs.get(name)?.value)) reportMissingKey(reporter, key, subject, name);
  for (const { name, key: span } of body?.pairs.values() ?? []) {
    if (required.includes(name) || optional.includes(name)) continue;
    const candidates = [...required, ...optional];
    reportUnknownName(reporter, {
      rule: 'unknown-key',
      severity: 'warning',
      name,
      span,
      candidates,
      message: `${subject} has the unknown key ${quote(name)}.`,
      expected: quoteChoices(candidates),
    });
  }
  return body;
}

export function checkText(
  reporter: Reporter,
  body: MapValue | undefined,
  key: string,
  maxLength: number,
): void {
  const scalar = optionalScalar(reporter, body?.pairs.get(key)?.value, `The ${key}`);
  const length = scalar && scalar.text.length > maxLength ? [...scalar.text.trimEnd()].length : 0;
  if (!scalar || length <= maxLength) return;
  const expected = `at most ${maxLength} characters long`;
  reporter.error('value-length', scalar, `The ${key} must be ${expected}, but has ${length}.`, {
    found: String(length),
    expected,
  });
}

export interface Naming {
  capitals: boolean;
  maxLength: number;
}

/** Huawei's own samples break these rules, so they only warn. */
export function checkName(reporter: Reporter, { name, key }: Pair, { capitals, maxLength }: Naming): void {
  if (name.length <= maxLength && (capitals ? /^[A-Za-z\d-]+$/ : /^[a-z\d-]+$/).test(name)) return;
  const expected = `1 to ${maxLength} ${capitals ? '' : 'lower-case '}letters, digits and hyphens`;
  reporter.warning('naming', key, `The name ${quote(name)} should be ${expected}.`, {
    found: name,
    expected,
  });
}
