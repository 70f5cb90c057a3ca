import { referenceOf } from '../evaluate/reference.ts';
import type { Scope } from '../evaluate/scope.ts';
import { writtenParts } from '../module/secrets.ts';
import { attributeOf, type Expression } from '../syntax/tree.ts';
import { variablesOf } from './variables.ts';

/** Hides what an argument that holds a secret writes out, and the variable that is its whole value. */
export function hideArgument(value: Expression, scope: Scope): void {
  for (const { from, to } of writtenParts(value))
    scope.module.secrets.push({ file: scope.reporter.file.path, from, to });
  hideVariable(value, scope);
}

function hideVariable(value: Expression, scope: Scope): void {
  if (value.kind === 'group') hideVariable(value.inner, scope);
  if (value.kind === 'conditional')
    for (const result of [value.whenTrue, value.whenFalse]) hideVariable(result, scope);
  const reference = referenceOf(value);
  if (!reference?.address.startsWith('var.') || reference.rest.length > 0) return;
  const variable = variablesOf(scope.module).get(reference.address.slice('var.'.length));
  if (!variable || variable.sensitive) return;
  const { type, declaration } = variable;
  // A switch such as manage_password = var.create holds no secret.
  if (type.kind !== 'string' && (type.kind !== 'any' || typeof variable.default === 'boolean')) return;
  variable.sensitive = true;
  const fallback = attributeOf(declaration.block.body, 'default')?.value;
  if (fallback)
    scope.module.secrets.push({ file: declaration.reporter.file.path, from: fallback.from, to: fallback.to });
}
