import { Reporter, type Severity, type Span } from '../../reporter.ts';
import { reportUnknownName, type UnknownName } from '../../unknown-name.ts';
import type { Module } from '../module/module.ts';
import { convert, Mismatch } from '../values/convert.ts';
import type { Type } from '../values/type.ts';
import { ANYTHING, measure, type Value } from '../values/value.ts';

/** What a whole check or plan may still compute. Past it, values are left unknown. */
export interface Budget {
  steps: number;
}

export function newBudget(): Budget {
  return { steps: 30_000_000 };
}

const MAX_VALUE_SIZE = 4_000_000;
const MAX_VALUE_DEPTH = 200;

interface Binding {
  name: string;
  value: Value;
  outer: Binding | undefined;
}

export interface Scope {
  module: Module;
  reporter: Reporter;
  /** By address, the declarations that have been evaluated so far. */
  values: Map<string, Value>;
  budget: Budget;
  /** Loop names, `count`, `each` and `self`. */
  bound?: Binding;
  /** Terraform may never evaluate this code, so a fault in it only warns. */
  unsure?: boolean;
  /** In a plan, the variables have values. `muted` is for code that those values may never reach. */
  planning?: 'reporting' | 'muted';
  /** Inside `try` or `can`, where a fault is noted and not reported. */
  attempt?: { failed: boolean };
}

export function bind(scope: Scope, name: string, value: Value): Scope {
  return { ...scope, bound: { name, value, outer: scope.bound } };
}

export function boundValue(scope: Scope, name: string): Value | undefined {
  let binding = scope.bound;
  while (binding && binding.name !== name) binding = binding.outer;
  return binding?.value;
}

/** An argument or block may have come from an override file. */
export function scopeAt(scope: Scope, item: Span): Scope {
  const reporter = scope.module.overridden.get(item);
  return reporter && scope.planning !== 'muted' ? { ...scope, reporter } : scope;
}

/** For a block of which there may be no instance. The check has seen it already, so a plan adds no findings. */
export function mutedInPlan(scope: Scope): Scope {
  return scope.planning
    ? { ...scope, planning: 'muted', reporter: new Reporter(scope.reporter.file) }
    : scope;
}

export function severityIn({ unsure }: Scope): Severity {
  return unsure ? 'warning' : 'error';
}

const errorOffsets = new WeakMap<Reporter, Set<number>>();

/** Undefined when the fault is not to be reported. A place that has an error gets no warning as well. */
function severityOf(scope: Scope, span: Span, firm: boolean): Severity | undefined {
  const certain = firm && !scope.unsure;
  if (scope.attempt) {
    scope.attempt.failed ||= certain;
    return undefined;
  }
  const offsets = errorOffsets.get(scope.reporter) ?? new Set();
  if (!certain) return offsets.has(span.from) ? undefined : 'warning';
  errorOffsets.set(scope.reporter, offsets.add(span.from));
  return 'error';
}

/** Reports a fault of evaluation, and gives the value to go on with. */
export function fault(scope: Scope, rule: string, span: Span, message: string, firm = true): Value {
  const severity = severityOf(scope, span, firm);
  if (severity) scope.reporter.report(severity, rule, span, message);
  return ANYTHING;
}

export function unknownNameFault(scope: Scope, unknownName: UnknownName, firm = true): Value {
  const severity = severityOf(scope, unknownName.span, firm);
  if (severity) reportUnknownName(scope.reporter, { ...unknownName, severity });
  return ANYTHING;
}

/** `subject` names the value at the start of a sentence. */
export function convertOrFault(scope: Scope, value: Value, type: Type, span: Span, subject: string): Value {
  if (typeof value === 'object' && !spend(scope, measure(value).size, span)) return ANYTHING;
  const result = convert(value, type);
  return result instanceof Mismatch
    ? fault(scope, 'value-type', span, subject + result.describe(), result.firm)
    : result;
}

/** As `convertOrFault`, where null will not do. */
export function requireType(scope: Scope, value: Value, type: Type, span: Span, subject: string): Value {
  if (value === null) return fault(scope, 'value-type', span, `${subject} must not be null.`);
  return convertOrFault(scope, value, type, span, subject);
}

export function spend(
  { budget, reporter }: Pick<Scope, 'budget' | 'reporter'>,
  steps: number,
  span: Span,
): boolean {
  if (budget.steps < 0) return false;
  budget.steps -= steps;
  if (budget.steps < 0)
    reporter.warning('limit', span, 'There is too much to compute, so values are left unknown from here on.');
  return budget.steps >= 0;
}

/** A few lines that double a value again and again would otherwise fill the memory. */
export function withinLimits(scope: Scope, value: Value, span: Span): Value {
  const { size, depth } = measure(value);
  return size <= MAX_VALUE_SIZE && depth <= MAX_VALUE_DEPTH ? value : tooLarge(scope, span);
}

export function fits(size: number): boolean {
  return size <= MAX_VALUE_SIZE;
}

export function tooLarge(scope: Scope, span: Span): Value {
  scope.reporter.warning(
    'limit',
    span,
    'This value is too large or too deep to compute, so it is left unknown.',
  );
  return ANYTHING;
}
