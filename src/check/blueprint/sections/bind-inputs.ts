import { withoutAosPrefix } from '../../../catalog/lookup.ts';
import type { InputValues } from '../../plan.ts';
import type { Reporter } from '../../reporter.ts';
import { reportUnknownName } from '../../unknown-name.ts';
import { quote } from '../../wording.ts';
import { FILE_START } from '../read/read-blueprint.ts';
import { convertScalar } from '../scalar-types.ts';
import { describe, type ScalarValue, scalarAt, typeOf, type Value } from '../value.ts';
import { acceptValue, type Input } from './inputs.ts';

export const PSEUDO_PARAMETERS = ['UserId', 'ProjectId', 'DomainId', 'Region', 'StackName'];

/** `Region` for `HuaweiCloud.Region` or `Cloud.Region`, and undefined for any other name. */
export function pseudoParameter(name: string): string | undefined {
  const bare = withoutAosPrefix(name);
  return bare !== name && PSEUDO_PARAMETERS.includes(bare) ? bare : undefined;
}

/** An input with no type takes that of its default, where the text allows. */
function typedLikeDefault(input: Input, text: string): ScalarValue {
  const given = scalarAt(input.key, text, input.form.sensitive);
  const type = !input.type && input.default ? typeOf(input.default) : undefined;
  return { ...given, value: (type && convertScalar(given, type === 'integer' ? 'number' : type)) ?? text };
}

function bindInput(reporter: Reporter, input: Input, text: string | undefined): Value | undefined {
  const { name, required } = input.form;
  const given = text === undefined ? input.default : typedLikeDefault(input, text);
  if (!given) {
    const message = `The input ${quote(name)} has no default, so it needs a value.`;
    if (required) reporter.error('missing-input', input.key, message, { expected: name });
    return undefined;
  }
  const { value, expected } = acceptValue(input, given);
  if (expected === undefined) return value;
  if (text !== undefined) {
    const found = describe(given);
    const message = `The input ${quote(name)} must be ${expected}, but is ${found}.`;
    reporter.error('invalid-input', input.key, message, { found, expected });
  }
  return undefined;
}

/** The value of each input that has a good one, and of each pseudo-parameter given, under `Cloud.` and its name. */
export function bindInputs(
  reporter: Reporter,
  inputs: ReadonlyMap<string, Input>,
  given: InputValues,
): Map<string, Value> {
  const values = new Map<string, Value>();
  for (const [name, input] of inputs) {
    const value = bindInput(reporter, input, given.get(name));
    if (value) values.set(name, value);
  }
  for (const [name, text] of given) {
    if (inputs.has(name)) continue;
    const pseudo = pseudoParameter(name);
    if (pseudo) values.set(`Cloud.${pseudo}`, scalarAt(FILE_START, text));
    else {
      reportUnknownName(reporter, {
        rule: 'invalid-input',
        name,
        span: FILE_START,
        candidates: inputs.keys(),
        message: `A value was given for ${quote(name)}, but the blueprint has no such input.`,
      });
    }
  }
  return values;
}
