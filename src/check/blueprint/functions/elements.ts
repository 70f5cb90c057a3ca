import { isComplete } from '../../../catalog/lookup.ts';
import { referenceTo } from '../../fields/place.ts';
import { reportUnknownName } from '../../unknown-name.ts';
import { quote, quoteChoices } from '../../wording.ts';
import { isDeclared, type Use } from '../scope.ts';
import { type ScalarValue, unknownAt } from '../value.ts';
import { argumentList, type BuiltIn, type Call, nameArgument, reportPlace, scalarArgument } from './call.ts';

export const IDENTIFIERS = ['refID', 'refName'];

function useElement(call: Call, name: ScalarValue): boolean {
  const { scope } = call;
  if (scope.section === 'conditions') {
    reportPlace(
      call,
      `${call.name} cannot be used in conditions, which are decided before anything is created.`,
    );
    return false;
  }
  if (!isDeclared(scope, 'node_templates', name)) return false;
  scope.uses.push({ name: name.text, span: name, by: call.name as Use['by'] });
  if (scope.bindings?.skipped.has(name.text)) {
    const message = `${quote(name.text)} is not created with these inputs, and AOS does not say what reading it gives.`;
    scope.reporter.warning('skipped-element', name, message, { found: name.text });
  }
  return true;
}

export const getReference: BuiltIn = (call) => {
  const name = nameArgument(call, 'an element');
  return name && useElement(call, name) ? { ...unknownAt(call), element: name.text } : undefined;
};

export const getAttribute: BuiltIn = (call) => {
  const parts = argumentList(call, '[element, attribute, key…]', 2, Number.POSITIVE_INFINITY);
  const [name, attribute] = parts?.map((part) => scalarArgument(call, part, 'a name or key')) ?? [];
  if (name?.kind !== 'scalar' || !useElement(call, name) || attribute?.kind !== 'scalar') return undefined;
  if (IDENTIFIERS.includes(attribute.text)) return { ...unknownAt(call), element: name.text };
  const place = call.scope.types.get(name.text);
  const outputs = place?.entry.outputs ?? [];
  if (place && !outputs.some((output) => output.name === attribute.text)) {
    const candidates = [...new Set([...outputs.map((output) => output.name), ...IDENTIFIERS])];
    const lacks = isComplete(place.entry, 'outputs')
      ? 'has no'
      : 'has an incomplete reference, which lists no';
    // AOS gives an empty result for an attribute that does not exist, and no error.
    reportUnknownName(call.scope.reporter, {
      rule: 'unknown-attribute',
      severity: 'warning',
      name: attribute.text,
      span: attribute,
      candidates,
      message: `${place.entry.name} ${lacks} attribute ${quote(attribute.text)}.`,
      expected: quoteChoices(candidates),
      reference: referenceTo(place),
    });
  }
  return undefined;
};
