import { FORMATS } from '../../fields/formats.ts';
import type { PlanInput } from '../../plan.ts';
import type { Reporter, Span } from '../../reporter.ts';
import { reportUnknownName } from '../../unknown-name.ts';
import { quote, quoteChoices } from '../../wording.ts';
import { convertScalar } from '../scalar-types.ts';
import { checkText, isAbsent, optionalScalar, readBody, reportShape } from '../shape.ts';
import {
  childOf,
  childrenOf,
  describe,
  type MapValue,
  type Pair,
  TYPE_PHRASES,
  textOf,
  toPlanValue,
  type Value,
  type ValueType,
} from '../value.ts';
import { type InputConstraint, readConstraints } from './input-constraints.ts';

export const INPUT_TYPES = new Map<string, ValueType | undefined>([
  ['string', 'string'],
  ['integer', 'integer'],
  ['float', 'number'],
  ['boolean', 'boolean'],
  ['password', 'string'],
  ['secret', 'string'],
  ['ip', 'string'],
  ['enum', undefined],
]);
const USUAL_SLIPS = new Map([
  ['int', 'integer'],
  ['number', 'float'],
  ['bool', 'boolean'],
  ['str', 'string'],
]);
const CLOUD_OBJECT_TYPE = /^(?:HuaweiCloud|Cloud)\./;
const FLAGS = ['invisible', 'required', 'advanced', 'immutable'];
export const INPUT_KEYS = ['type', 'default', 'description', 'label', 'constraints', ...FLAGS];

interface Acceptance {
  value: Value;
  expected?: string;
}

export interface Input {
  key: Span;
  /** Undefined when it is left out, or says nothing of the value. */
  type: ValueType | undefined;
  default: Value | undefined;
  acceptedDefault?: Acceptance;
  constraints: InputConstraint[];
  form: PlanInput;
}

export function flagOf(body: Value | undefined, name: string): boolean | undefined {
  const flag = childOf(body, name);
  return flag?.kind === 'scalar' ? (convertScalar(flag, 'boolean') as boolean | undefined) : undefined;
}

function readType(reporter: Reporter, body: MapValue | undefined): ValueType | undefined {
  const type = optionalScalar(reporter, childOf(body, 'type'), 'The type');
  if (!type || INPUT_TYPES.has(type.text)) return type && INPUT_TYPES.get(type.text);
  if (CLOUD_OBJECT_TYPE.test(type.text)) return 'string';
  reportUnknownName(reporter, {
    rule: 'input-declaration',
    severity: 'warning',
    name: type.text,
    span: type,
    candidates: INPUT_TYPES.keys(),
    meant: USUAL_SLIPS.get(type.text.toLowerCase()),
    message: `AOS documents no input type ${quote(type.text)}.`,
    expected: quoteChoices([...INPUT_TYPES.keys()]),
  });
  return undefined;
}

/** The value in the input's type, or what it should have been. */
export function acceptValue(input: Input, given: Value): Acceptance {
  const { type, form, constraints } = input;
  if (given.kind !== 'scalar') {
    return { value: given, expected: type && given.kind !== 'unknown' ? TYPE_PHRASES[type] : undefined };
  }
  const converted = type ? convertScalar(given, type) : given.value;
  if (type && converted === undefined) return { value: given, expected: TYPE_PHRASES[type] };
  const value = { ...given, value: converted ?? given.value };
  if (type === 'boolean') value.text = String(converted);
  // The type covers address ranges too, as it does on a rule's remote address.
  const isAddress = (): boolean => ['ip', 'cidr'].some((format) => FORMATS.get(format)?.test(value.text));
  if (form.type === 'ip' && value.text !== '' && !isAddress()) return { value, expected: 'an IP address' };
  const expected = constraints.map((constraint) => constraint(value)).find(Boolean);
  return { value, expected: expected && form.sensitive ? 'within its constraints' : expected };
}

function checkAgreement(reporter: Reporter, input: Input, body: MapValue | undefined, subject: string): void {
  const warn = (span: Span, message: string): void => reporter.warning('input-declaration', span, message);
  if (input.form.type === 'enum' && !childOf(childOf(body, 'constraints'), 'valid_values')) {
    warn(input.key, `${subject} is an enum, so it needs valid_values among its constraints.`);
  }
  if (flagOf(body, 'advanced') && !input.default)
    warn(input.key, `${subject} is advanced, so it needs a default.`);
  for (const name of FLAGS) {
    const flag = childOf(body, name);
    if (!isAbsent(flag) && flagOf(body, name) === undefined) {
      reportShape(reporter, flag, quote(name), TYPE_PHRASES.boolean, 'warning');
    }
  }
}

export function readInput(reporter: Reporter, pair: Pair, sensitive: boolean): Input {
  const subject = `The input ${quote(pair.name)}`;
  const body = readBody(reporter, pair, subject, { optional: INPUT_KEYS });
  checkText(reporter, body, 'description', 255);
  checkText(reporter, body, 'label', 64);
  const written = childOf(body, 'default');
  const choices = sensitive ? undefined : childOf(childOf(body, 'constraints'), 'valid_values');
  const input: Input = {
    key: pair.key,
    type: readType(reporter, body),
    default: isAbsent(written) ? undefined : written,
    constraints: readConstraints(reporter, body?.pairs.get('constraints')),
    form: {
      name: pair.name,
      type: textOf(childOf(body, 'type')),
      description: textOf(childOf(body, 'description')),
      required: isAbsent(written) && flagOf(body, 'required') !== false,
      sensitive,
    },
  };
  const shown = (value: Value): ReturnType<typeof toPlanValue> =>
    input.type === 'string' && value.kind === 'scalar' ? value.text : toPlanValue(value);
  if (choices?.kind === 'list') input.form.choices = childrenOf(choices).map(shown);
  if (input.default && !sensitive) input.form.default = shown(input.default);
  input.acceptedDefault = input.default && acceptValue(input, input.default);
  checkAgreement(reporter, input, body, subject);
  return input;
}

/** AOS does not say that it checks a default at upload, so this is an error only in a plan that uses it. */
export function checkDefault(reporter: Reporter, input: Input, isUsed: boolean): void {
  const expected = input.acceptedDefault?.expected;
  if (!input.default || !expected) return;
  const found = describe(input.default);
  const message = `The default of ${quote(input.form.name)} must be ${expected}, but is ${found}.`;
  reporter.report(isUsed ? 'error' : 'warning', 'input-declaration', input.default, message, {
    found,
    expected,
  });
}
