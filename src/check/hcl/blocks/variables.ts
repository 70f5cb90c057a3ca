import type { Span } from '../../reporter.ts';
import { reportUnknownName } from '../../unknown-name.ts';
import { quote } from '../../wording.ts';
import { evaluateConstant } from '../evaluate/argument.ts';
import { evaluate } from '../evaluate/evaluate.ts';
import { convertOrFault, newBudget, type Scope, scopeAt } from '../evaluate/scope.ts';
import { readVariableType } from '../evaluate/type-expression.ts';
import type { Declaration, Module } from '../module/module.ts';
import { attributeOf, blocksOf, isSetTo } from '../syntax/tree.ts';
import { masked } from '../values/masking.ts';
import { ANY, type Type } from '../values/type.ts';
import type { Value } from '../values/value.ts';

export interface Variable {
  declaration: Declaration;
  type: Type;
  /** Undefined when a value must be given. */
  default: Value | undefined;
  sensitive: boolean;
  nullable: boolean;
}

function readVariable(declaration: Declaration, scope: Scope): Variable {
  const { body } = declaration.block;
  const typeAttribute = attributeOf(body, 'type');
  const type = typeAttribute ? readVariableType(typeAttribute.value, scopeAt(scope, typeAttribute)) : ANY;
  const nullable = !isSetTo(body, 'nullable', false);
  const sensitive = isSetTo(body, 'sensitive', true) || isSetTo(body, 'ephemeral', true);
  const fallback = attributeOf(body, 'default');
  if (!fallback) return { declaration, type, default: undefined, sensitive, nullable };
  const own = scopeAt(scope, fallback);
  const value = convertOrFault(
    own,
    evaluateConstant(fallback.value, own),
    type,
    fallback.value,
    'The default',
  );
  if (value === null && !nullable)
    own.reporter.error('value-type', fallback.value, 'The default cannot be null, as nullable is false.');
  return { declaration, type, default: value, sensitive, nullable };
}

/** A module's variables by name. Faults in their types and defaults are reported on the first call. */
export function variablesOf(module: Module): ReadonlyMap<string, Variable> {
  if (module.variables) return module.variables;
  const variables = new Map<string, Variable>();
  const budget = newBudget();
  for (const declaration of module.declarations.values()) {
    if (declaration.block.type.text !== 'variable') continue;
    const scope = { module, reporter: declaration.reporter, values: new Map(), budget };
    variables.set(declaration.name.text, readVariable(declaration, scope));
  }
  module.variables = variables;
  return variables;
}

/** Converts a value that is given for a variable. Null picks the default of one that is not nullable. */
export function acceptValue(variable: Variable, value: Value, span: Span, scope: Scope): Value {
  if (value === null && !variable.nullable && variable.default !== undefined) return variable.default;
  return convertOrFault(scope, value, variable.type, span, variable.declaration.address);
}

export function visibleValue({ declaration, sensitive }: Variable, value: Value): Value {
  return masked(declaration.name.text, value, sensitive);
}

/** Checks the module's .tfvars files, and gives their values by name. */
export function readValueFiles(module: Module): Map<string, Value> {
  const values = new Map<string, Value>();
  const variables = variablesOf(module);
  const budget = newBudget();
  for (const { reporter, body } of module.valueFiles) {
    const scope = { module, reporter, values: new Map(), budget };
    for (const { type } of body.blocks)
      reporter.error('block-or-argument', type, 'A .tfvars file holds only name = value lines.');
    for (const { name, value } of body.attributes) {
      const variable = variables.get(name.text);
      if (variable?.sensitive)
        module.secrets.push({ file: reporter.file.path, from: value.from, to: value.to });
      if (variable)
        values.set(name.text, acceptValue(variable, evaluateConstant(value, scope), value, scope));
      else if (!module.broken) {
        const message = `The module has no variable ${quote(name.text)}.`;
        reportUnknownName(reporter, {
          rule: 'invalid-input',
          severity: 'warning',
          name: name.text,
          span: name,
          candidates: variables.keys(),
          message,
        });
      }
    }
  }
  return values;
}

/** A condition sees the variable's real value, and a message only the masked one. */
export function checkValidations(variable: Variable, value: Value, outer: Scope): void {
  const { address, block } = variable.declaration;
  const shown = outer.values.get(address) as Value;
  for (const validation of blocksOf(block.body, 'validation')) {
    const scope = { ...scopeAt(outer, validation), attempt: { failed: false } };
    const [condition, message] = ['condition', 'error_message'].map(
      (name) => attributeOf(validation.body, name)?.value,
    );
    outer.values.set(address, value);
    const passed = condition && evaluate(condition, scope);
    outer.values.set(address, shown);
    if (!condition || passed !== false) continue;
    const text = message && evaluate(message, scope);
    const reason = typeof text === 'string' ? ` ${text.trim().slice(0, 500)}` : '';
    scope.reporter.error(
      'invalid-input',
      condition,
      `The value of ${address} fails this validation.${reason}`,
    );
  }
}
