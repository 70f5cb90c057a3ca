import type { Place } from '../fields/place.ts';
import type { Reporter, Span } from '../reporter.ts';
import { reportUnknownName } from '../unknown-name.ts';
import { quote } from '../wording.ts';
import type { Budget } from './budget.ts';
import type { Input } from './sections/inputs.ts';
import type { Outline, Section } from './sections/outline.ts';
import type { ScalarValue, Value } from './value.ts';

/** What a plan knows and a check does not. */
export interface Bindings {
  inputs: ReadonlyMap<string, Value>;
  /** Those that could be decided. */
  conditions: Map<string, boolean>;
  skipped: Set<string>;
}

export interface Use {
  name: string;
  span: Span;
  by: 'requirement' | 'get_reference' | 'get_attribute' | 'condition';
}

/** Everything that a function can see from where it is written. */
export interface Scope {
  reporter: Reporter;
  budget: Budget;
  outline: Outline;
  inputs: ReadonlyMap<string, Input>;
  /** The catalog entry of each element whose type is known. */
  types: ReadonlyMap<string, Place>;
  /** Absent in a check, and in the parts that a plan does not take. */
  bindings?: Bindings;
  section: Section;
  /** Collects the elements and conditions that are named. */
  uses: Use[];
  /** Collects the pseudo-parameters that are read. */
  pseudoParameters: Set<string>;
}

const NOUNS = { inputs: 'input', mappings: 'mapping', conditions: 'condition', node_templates: 'element' };

/** Reports the name if the section lacks it. */
export function isDeclared(
  { reporter, outline }: Scope,
  section: keyof typeof NOUNS,
  name: ScalarValue,
  otherNames: readonly string[] = [],
): boolean {
  if (outline[section].has(name.text)) return true;
  reportUnknownName(reporter, {
    rule: 'unknown-reference',
    name: name.text,
    span: name,
    candidates: chain(outline[section].keys(), otherNames),
    message: `The blueprint declares no ${NOUNS[section]} ${quote(name.text)}.`,
  });
  return false;
}

function* chain(first: Iterable<string>, second: Iterable<string>): Iterable<string> {
  yield* first;
  yield* second;
}
