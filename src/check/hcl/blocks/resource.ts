import { isComplete } from '../../../catalog/lookup.ts';
import type { CatalogView } from '../../../catalog/view.ts';
import type { EntryKind } from '../../../catalog/vocabulary.ts';
import { checkDeprecation } from '../../fields/presence.ts';
import { reportUnknownName } from '../../unknown-name.ts';
import { quote } from '../../wording.ts';
import { rootName } from '../evaluate/reference.ts';
import { type Scope, scopeAt } from '../evaluate/scope.ts';
import { traverse } from '../evaluate/traverse.ts';
import type { Layout } from '../module/layouts.ts';
import type { Declaration } from '../module/module.ts';
import { catalogFor, instanceType, localProviderName, placeOf, requirementOf } from '../module/providers.ts';
import {
  attributeOf,
  blocksOf,
  type Expression,
  headerOf,
  type Name,
  type Step,
  stringOf,
} from '../syntax/tree.ts';
import { Unknown, type Value } from '../values/value.ts';
import { checkLanguageBody, listItems } from './language-body.ts';
import { checkProviderBody } from './provider-body.ts';

const NOUNS = new Map<EntryKind, string>([
  ['element', 'resource'],
  ['data-source', 'data source'],
  ['ephemeral', 'ephemeral resource'],
]);

/** Checks what is the same for every instance of a resource, data source or ephemeral resource. */
export function checkResourceHeader(
  declaration: Declaration,
  kind: EntryKind,
  type: Name,
  scope: Scope,
): void {
  const { module, reporter } = scope;
  const place = placeOf(module, declaration);
  if (place) checkDeprecation(reporter, place, place.entry.deprecated, type);
  else reportUnknownType(catalogFor(module, localProviderName(declaration)), kind, type, scope);

  const provider = attributeOf(declaration.block.body, 'provider');
  if (provider) checkProviderChoice(provider.value, scopeAt(scope, provider));
  for (const lifecycle of blocksOf(declaration.block.body, 'lifecycle')) {
    const ignored = attributeOf(lifecycle.body, 'ignore_changes');
    const instance = new Unknown(instanceType(module, declaration), { firm: true });
    if (ignored) checkIgnoreChanges(ignored.value, instance, scopeAt(scopeAt(scope, lifecycle), ignored));
  }
}

/** Gives the values that one instance sets. */
export function checkResourceInstance(
  declaration: Declaration,
  layout: Layout,
  scope: Scope,
): Map<string, Value> {
  const { block } = declaration;
  const rest = checkLanguageBody(block, layout, scope, new Unknown(instanceType(scope.module, declaration)));
  // A provider's required settings may come from the environment.
  return checkProviderBody(
    rest,
    placeOf(scope.module, declaration),
    declaration.resource && headerOf(block),
    scope,
  );
}

function reportUnknownType(
  catalog: CatalogView | undefined,
  kind: EntryKind,
  type: Name,
  { reporter }: Scope,
): void {
  if (!catalog) return;
  const otherKind = [...NOUNS.keys()].find((other) => catalog.get(other, type.text));
  const hint = otherKind ? ` It has a ${NOUNS.get(otherKind)} of that name.` : '';
  // A catalog made from pages alone lacks the types that have no page.
  const sample =
    catalog.get('element', catalog.names('element')[0] ?? '') ??
    catalog.get(kind, catalog.names(kind)[0] ?? '');
  const listsAll = sample === undefined || isComplete(sample, 'fields');
  reportUnknownName(reporter, {
    rule: 'unknown-type',
    severity: listsAll ? 'error' : 'warning',
    name: type.text,
    span: type,
    candidates: otherKind ? [] : catalog.names(kind),
    message: `The ${catalog.info.id} provider has no ${NOUNS.get(kind)} ${quote(type.text)}.${hint}`,
  });
}

/** `name` or `name.alias`, as text. OpenTofu allows an index after it. */
function providerAddress(expression: Expression): string | undefined {
  const [step] = expression.kind === 'traversal' ? expression.steps : [];
  if (step && step.kind !== 'member') return undefined;
  const root = rootName(expression);
  return root && step ? `${root}.${step.name.text}` : (root ?? stringOf(expression));
}

export function checkProviderChoice(expression: Expression, { module, reporter }: Scope): void {
  const address = providerAddress(expression);
  if (address === undefined) {
    reporter.error('meta-argument', expression, 'A provider is chosen by its name, or by name.alias.');
    return;
  }
  const [name = '', alias] = address.split('.');
  const passed = requirementOf(module, name, 'configuration_aliases');
  if (
    alias === undefined ||
    module.declarations.has(`provider.${address}`) ||
    module.mayDeclare(`provider.${address}`)
  )
    return;
  if (passed?.kind === 'tuple' && passed.items.some((item) => providerAddress(item) === address)) return;
  const candidates = [...module.declarations.keys()]
    .filter((key) => key.startsWith('provider.'))
    .map((key) => key.slice(9));
  const message = `No provider block for ${name} has the alias ${quote(alias)}.`;
  reportUnknownName(reporter, {
    rule: 'unknown-reference',
    name: address,
    span: expression,
    candidates,
    message,
  });
}

function checkIgnoreChanges(list: Expression, instance: Value, scope: Scope): void {
  if (list.kind === 'name' && list.name === 'all') return;
  for (const item of listItems(list, 'ignore_changes', scope)) {
    const root = rootName(item);
    if (root !== undefined) {
      const span = { from: item.from, to: item.kind === 'traversal' ? item.source.to : item.to };
      const first: Step = { kind: 'member', ...span, name: { ...span, text: root } };
      traverse(instance, [first, ...(item.kind === 'traversal' ? item.steps : [])], scope);
    } else if (stringOf(item) === undefined || stringOf(item) === '*') {
      scope.reporter.error(
        'meta-argument',
        item,
        'ignore_changes takes a list of the names of arguments, or the word all.',
      );
    }
  }
}
