import { findDeclaration } from '../evaluate/argument.ts';
import { referenceOf } from '../evaluate/reference.ts';
import type { Scope } from '../evaluate/scope.ts';
import { attributeOf, type Block } from '../syntax/tree.ts';

/** The addresses of a `moved`, `import` or `removed` block. Most name what is no longer declared. */
export function checkRefactoring({ type, body }: Block, scope: Scope): void {
  for (const name of ['from', 'to']) {
    const value = attributeOf(body, name)?.value;
    const reference = value && referenceOf(value);
    if (value && !reference)
      scope.reporter.error(
        'meta-argument',
        value,
        `${name} must be an address, such as type.name, with no quotes.`,
      );
    if (!reference) continue;
    if (type.text === 'import') findDeclaration(reference, scope);
    else if (
      type.text === 'removed' &&
      reference.rest.length === 0 &&
      scope.module.declarations.has(reference.address)
    ) {
      scope.reporter.error(
        'meta-argument',
        reference,
        `${reference.address} is still declared, so it cannot be removed.`,
      );
    }
  }
}
