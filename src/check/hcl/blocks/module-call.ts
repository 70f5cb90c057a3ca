import { isSecretName } from '../../secret-names.ts';
import { reportUnknownName } from '../../unknown-name.ts';
import { quote } from '../../wording.ts';
import { evaluateArgument } from '../evaluate/argument.ts';
import { type Scope, scopeAt } from '../evaluate/scope.ts';
import { FILE } from '../module/layouts.ts';
import type { Declaration, Module } from '../module/module.ts';
import { moduleSource } from '../module/workspace.ts';
import { attributeOf, headerOf } from '../syntax/tree.ts';
import { ANY, objectType, type Type } from '../values/type.ts';
import type { Value } from '../values/value.ts';
import { checkLanguageBody } from './language-body.ts';
import { checkProviderChoice } from './resource.ts';
import { hideArgument } from './secret-argument.ts';
import { acceptValue, variablesOf } from './variables.ts';

/** `callee` is null when the source is a folder with no module. */
export function checkCallHeader(call: Declaration, callee: Module | null | undefined, scope: Scope): void {
  const [source, version, providers] = ['source', 'version', 'providers'].map((name) =>
    attributeOf(call.block.body, name),
  );
  if (source && callee === null) {
    scopeAt(scope, source).reporter.error(
      'module-source',
      source.value,
      `There is no Terraform file in ${quote(moduleSource(call))}.`,
    );
  }
  if (version && callee !== undefined) {
    scopeAt(scope, version).reporter.error(
      'module-source',
      version.name,
      'A module in a local folder has no version.',
    );
  }
  if (providers?.value.kind !== 'object') return;
  for (const { value } of providers.value.items) checkProviderChoice(value, scopeAt(scope, providers));
}

/** Gives the values that one instance of a call passes, by variable name. */
export function checkCallInputs(
  call: Declaration,
  callee: Module | undefined,
  scope: Scope,
): Map<string, Value> {
  const rest = checkLanguageBody(call.block, FILE.blocks.module, scope);
  const variables = callee && !callee.broken ? variablesOf(callee) : undefined;
  const inputs = new Map<string, Value>();
  for (const block of rest.blocks) {
    const message = `A module takes arguments, not blocks. Write ${block.type.text} = { … }.`;
    scopeAt(scope, block).reporter.error('block-or-argument', block.type, message);
  }
  for (const attribute of rest.attributes) {
    const { name } = attribute;
    const own = scopeAt(scope, attribute);
    const value = evaluateArgument(attribute.value, own);
    const variable = variables?.get(name.text);
    if (variable?.sensitive || isSecretName(name.text)) hideArgument(attribute.value, own);
    inputs.set(name.text, variable ? acceptValue(variable, value, attribute.value, own) : value);
    if (variable || !variables) continue;
    const message = `${call.address} has no variable ${quote(name.text)}.`;
    reportUnknownName(own.reporter, {
      rule: 'unknown-field',
      name: name.text,
      span: name,
      candidates: variables.keys(),
      message,
    });
  }
  for (const [name, variable] of variables ?? []) {
    if (variable.default !== undefined || inputs.has(name)) continue;
    scope.reporter.error(
      'missing-field',
      headerOf(call.block),
      `${call.address} needs the argument ${quote(name)}.`,
      { expected: name },
    );
  }
  return inputs;
}

export function outputsType(call: Declaration, callee: Module | undefined): Type {
  if (!callee || callee.broken) return ANY;
  const outputs = [...callee.declarations.values()].filter(({ block }) => block.type.text === 'output');
  return objectType(
    outputs.map(({ name }) => [name.text, ANY]),
    call.address,
  );
}
