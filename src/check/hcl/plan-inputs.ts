import { nearMatches } from '../../catalog/near-match.ts';
import type { InputValues, PlanInput } from '../plan.ts';
import { Reporter } from '../reporter.ts';
import { didYouMean, quote } from '../wording.ts';
import { readValueFiles, type Variable, variablesOf, visibleValue } from './blocks/variables.ts';
import { evaluateConstant } from './evaluate/argument.ts';
import { referenceOf } from './evaluate/reference.ts';
import { newBudget } from './evaluate/scope.ts';
import type { Module } from './module/module.ts';
import { parseHcl } from './syntax/parse.ts';
import { attributeOf, blocksOf, stringOf } from './syntax/tree.ts';
import { convert, Mismatch } from './values/convert.ts';
import { describeType, type Type } from './values/type.ts';
import { ANYTHING, SECRET, toPlanValue, type Value } from './values/value.ts';

/** The values of the root module's variables: from its .tfvars files, and over those from the command. */
export function resolveInputs(module: Module, typed: InputValues): Map<string, Value> {
  const values = readValueFiles(module);
  const variables = variablesOf(module);
  for (const [name, text] of typed) {
    const variable = variables.get(name);
    if (variable) values.set(name, readInput(variable, text, module));
    else if (!module.broken) {
      const [nearMatch] = nearMatches(name, variables.keys(), 1);
      const message = `The module has no variable ${quote(name)}.${didYouMean(nearMatch)}`;
      module.files[0]?.reporter.error('invalid-input', { from: 0, to: 0 }, message, {
        found: name,
        nearMatch,
      });
    }
  }
  for (const [name, { declaration, default: fallback }] of variables) {
    if (fallback !== undefined || values.has(name) || module.broken) continue;
    const message = `The variable ${quote(name)} has no default, so it needs a value.`;
    declaration.reporter.error('missing-input', declaration.name, message, { expected: name });
  }
  return values;
}

/** As Terraform's `-var` does, it takes the text itself for a scalar, and reads it as HCL for anything else. */
function readInput({ declaration, type }: Variable, text: string, module: Module): Value {
  const isCompound =
    !['string', 'number', 'bool'].includes(type.kind) && attributeOf(declaration.block.body, 'type');
  const value = isCompound ? parseValue(text, module) : text;
  const converted = value === undefined ? undefined : convert(value, type);
  if (converted !== undefined && !(converted instanceof Mismatch)) return converted;
  const cause = converted?.describe() ?? ` must be ${describeType(type)}, written as in a .tfvars file.`;
  declaration.reporter.error(
    'invalid-input',
    declaration.name,
    `The value for ${declaration.address}${cause}`,
  );
  return ANYTHING;
}

function parseValue(text: string, module: Module): Value | undefined {
  const reporter = new Reporter({ path: '', text: `value = ${text}\n` });
  const { body, problems } = parseHcl(reporter.file.text);
  const [attribute, extra] = body.attributes;
  if (!attribute || extra || problems.length > 0) return undefined;
  const value = evaluateConstant(attribute.value, {
    module,
    reporter,
    values: new Map(),
    budget: newBudget(),
  });
  return reporter.findings().length > 0 ? undefined : value;
}

export function describeInputs(module: Module): PlanInput[] {
  const fromFiles = readValueFiles(module);
  return [...variablesOf(module)].map(([name, variable]) => {
    const fallback = fromFiles.has(name) ? fromFiles.get(name) : variable.default;
    const description = stringOf(attributeOf(variable.declaration.block.body, 'description')?.value);
    const choices = choicesOf(variable);
    return {
      name,
      type: typeName(variable.type),
      ...(description !== undefined && { description }),
      ...(fallback !== undefined && { default: toPlanValue(visibleValue(variable, fallback)) }),
      ...(choices && { choices }),
      required: fallback === undefined,
      sensitive: visibleValue(variable, '') === SECRET,
    };
  });
}

function typeName(type: Type): string {
  return 'item' in type ? `${type.kind}(${typeName(type.item)})` : type.kind;
}

/** The list of a validation of the form `contains(["a", "b"], var.name)`. */
function choicesOf({ declaration }: Variable): PlanInput['choices'] {
  for (const { body } of blocksOf(declaration.block.body, 'validation')) {
    const condition = attributeOf(body, 'condition')?.value;
    const [list, subject] =
      condition?.kind === 'call' && condition.name.text === 'contains' ? condition.args : [];
    const reference = subject && referenceOf(subject);
    if (list?.kind !== 'tuple' || reference?.address !== declaration.address || reference.rest.length > 0)
      continue;
    if (list.items.every((item) => item.kind === 'literal')) return list.items.map(({ value }) => value);
  }
  return undefined;
}
