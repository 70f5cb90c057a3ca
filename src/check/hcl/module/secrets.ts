import type { Span } from '../../reporter.ts';
import { visitExpressions } from '../evaluate/reference.ts';
import { attributeOf, type Body, isSetTo, stringOf } from '../syntax/tree.ts';
import { isSecretName } from '../values/value.ts';

/** Where a file writes out a value that its name, or its variable's `sensitive`, shows to be a secret. */
export function findSecrets(body: Body, into: Span[] = []): Span[] {
  for (const { name, value } of body.attributes) {
    if (isSecretName(name.text) && stringOf(value)) into.push(value);
    if (value.kind === 'literal') continue;
    visitExpressions(value, (part) => {
      for (const item of part.kind === 'object' ? part.items : []) {
        if (isSecretName(stringOf(item.key) ?? '') && stringOf(item.value)) into.push(item.value);
      }
    });
  }
  for (const { type, labels, body: inner } of body.blocks) {
    const fallback = type.text === 'variable' ? attributeOf(inner, 'default')?.value : undefined;
    if (fallback && (isSecretName(labels[0]?.text ?? '') || isSetTo(inner, 'sensitive', true)))
      into.push(fallback);
    findSecrets(inner, into);
  }
  return into;
}
