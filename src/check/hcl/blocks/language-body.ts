import { quote, quoteChoices } from '../../wording.ts';
import { checkReferences, evaluateArgument, findDeclaration } from '../evaluate/argument.ts';
import { type Reference, referenceOf } from '../evaluate/reference.ts';
import { bind, convertOrFault, type Scope, scopeAt } from '../evaluate/scope.ts';
import { type ArgumentKind, type Layout, own } from '../module/layouts.ts';
import { withBlocks } from '../syntax/json-blocks.ts';
import {
  type Attribute,
  attributeOf,
  type Block,
  type Body,
  type Expression,
  headerOf,
  stringOf,
} from '../syntax/tree.ts';
import { ANYTHING, type Value } from '../values/value.ts';
import { checkProviderBody } from './provider-body.ts';

export function checkRequired(block: Block, layout: Layout, { module, reporter }: Scope): void {
  for (const name of layout.required ?? []) {
    if (attributeOf(block.body, name) || module.isAbridged(block.body)) continue;
    reporter.error(
      'missing-field',
      headerOf(block),
      `The ${block.type.text} block needs the argument ${quote(name)}.`,
      { expected: name },
    );
  }
}

/** Checks the arguments and blocks that the language defines, and gives the others. */
export function checkLanguageBody(block: Block, layout: Layout, scope: Scope, self: Value = ANYTHING): Body {
  checkRequired(block, layout, scope);
  const attributes = block.body.attributes.filter((attribute) => {
    const kind = own(layout.arguments, attribute.name.text);
    if (kind !== undefined && kind !== 'special') checkArgument(attribute, kind, scopeAt(scope, attribute));
    return kind === undefined;
  });
  const blocks = block.body.blocks.filter((inner) => {
    const innerLayout = own(layout.blocks, inner.type.text);
    // A data source inside a check block is a declaration of its own.
    if (!innerLayout || inner.type.text === 'data') return !innerLayout;
    const innerScope = innerLayout.self ? bind(scopeAt(scope, inner), 'self', self) : scopeAt(scope, inner);
    const rest = checkLanguageBody(inner, innerLayout, innerScope, self);
    if (innerLayout.self) checkProviderBody(rest, undefined, undefined, innerScope);
    return false;
  });
  return withoutEscaping({ ...block.body, attributes, blocks });
}

/** What a `_` block holds is the provider's or the module's, even under a name such as `count`. */
function withoutEscaping(given: Body): Body {
  const body = withBlocks(given, ({ name }) => (name.text === '_' ? 0 : undefined));
  const escaping = body.blocks.find(({ type, labels }) => type.text === '_' && labels.length === 0);
  if (!escaping) return body;
  return {
    ...body,
    attributes: [...body.attributes, ...escaping.body.attributes],
    blocks: [...body.blocks.filter((block) => block !== escaping), ...escaping.body.blocks],
  };
}

function checkArgument(
  { name, value }: Attribute,
  kind: Exclude<ArgumentKind, 'special'>,
  scope: Scope,
): void {
  if (kind === 'addresses') {
    for (const item of listItems(value, name.text, scope)) checkAddress(item, name.text, scope);
  } else if ('kind' in kind) {
    // A message is worked out only when its condition fails.
    const valueScope = name.text === 'error_message' ? { ...scope, attempt: { failed: false } } : scope;
    convertOrFault(valueScope, evaluateArgument(value, valueScope), kind, value, name.text);
  } else if (!kind.includes((value.kind === 'name' ? value.name : stringOf(value)) ?? '')) {
    scope.reporter.error(
      'meta-argument',
      value,
      `${name.text} must be ${quoteChoices(kind).replaceAll('"', '')}.`,
    );
  }
}

export function listItems(value: Expression, name: string, { reporter }: Scope): Expression[] {
  if (value.kind === 'tuple') return value.items;
  reporter.error('meta-argument', value, `${name} must be a list that is written out, in [ and ].`);
  return [];
}

function checkAddress(item: Expression, name: string, scope: Scope): void {
  if (stringOf(item) !== undefined) {
    scope.reporter.warning('deprecated', item, `A reference in ${name} should have no quotes.`);
    return;
  }
  const reference = referenceOf(item);
  if (!reference && item.kind !== 'name')
    scope.reporter.error('meta-argument', item, `${name} takes only references, such as type.name.`);
  else if (!reference) checkReferences(item, scope);
  else checkTarget(item, reference, name, scope);
}

function checkTarget(item: Expression, reference: Reference, name: string, scope: Scope): void {
  const declaration = findDeclaration(reference, scope);
  const refuse = (message: string): void => scope.reporter.error('meta-argument', item, message);
  if (!declaration) return;
  if (name === 'replace_triggered_by') {
    // Terraform looks at the rest of the path only when it plans a change.
    if (declaration.resource) checkReferences(item, { ...scope, unsure: true });
    else
      refuse('replace_triggered_by takes only resources. Hold the value in a terraform_data, and name that.');
  } else if (declaration.resource && reference.rest.some(({ kind }) => kind !== 'index')) {
    refuse(`depends_on takes a whole resource. Write ${reference.address}.`);
  } else checkReferences(item, scope);
}
