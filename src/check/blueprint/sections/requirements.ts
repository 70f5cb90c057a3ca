import { AOS_PREFIX, withoutAosPrefix } from '../../../catalog/lookup.ts';
import { reportUnknownName } from '../../unknown-name.ts';
import { quote, quoteChoices } from '../../wording.ts';
import { isDeclared, type Scope } from '../scope.ts';
import { isAbsent, optionalScalar, readBody, reportShape } from '../shape.ts';
import { childOf, type Pair, type ScalarValue, type Value } from '../value.ts';

const RELATIONSHIPS = [
  'Root',
  'DependsOn',
  'ContainedIn',
  'PackageConsistsOf',
  'HostedOn',
  'ConsistsOf',
  'ConnectsTo',
];
const ITEM_FORM = '"name: {node: element}"';

function checkRelationship({ reporter, outline }: Scope, relationship: ScalarValue | undefined): void {
  if (
    !relationship ||
    RELATIONSHIPS.includes(withoutAosPrefix(relationship.text).replace(/^Relationships\./, ''))
  )
    return;
  const prefix = relationship.text.includes('.') ? `${outline.prefix ?? AOS_PREFIX}Relationships.` : '';
  reportUnknownName(reporter, {
    rule: 'undocumented-form',
    severity: 'warning',
    name: relationship.text,
    span: relationship,
    candidates: RELATIONSHIPS.map((name) => prefix + name),
    message: `AOS documents no relationship ${quote(relationship.text)}.`,
    expected: quoteChoices(RELATIONSHIPS),
  });
}

function requiredElement(scope: Scope, requirement: Pair): ScalarValue | undefined {
  const { reporter } = scope;
  if (requirement.value.kind === 'scalar') {
    reporter.warning(
      'undocumented-form',
      requirement.value,
      `AOS documents a requirement only as ${ITEM_FORM}.`,
    );
    return requirement.value;
  }
  const subject = `The requirement ${quote(requirement.name)}`;
  const body = readBody(reporter, requirement, subject, { required: ['node'], optional: ['relationship'] });
  checkRelationship(scope, optionalScalar(reporter, childOf(body, 'relationship'), 'The relationship'));
  return optionalScalar(reporter, childOf(body, 'node'), '"node"', 'the name of an element');
}

/** Adds each required element to the scope's uses. */
export function readRequirements(scope: Scope, requirements: Value | undefined): void {
  if (isAbsent(requirements)) return;
  if (requirements.kind !== 'list') {
    reportShape(scope.reporter, requirements, '"requirements"', `a list of ${ITEM_FORM}`);
    return;
  }
  for (const item of requirements.items) {
    if (item.kind !== 'map') reportShape(scope.reporter, item, 'A requirement', ITEM_FORM);
    for (const requirement of item.kind === 'map' ? item.pairs.values() : []) {
      const element = requiredElement(scope, requirement);
      if (element && isDeclared(scope, 'node_templates', element)) {
        scope.uses.push({ name: element.text, span: element, by: 'requirement' });
      }
      // "node" level with the requirement's name is one mistake, not two.
      if (isAbsent(requirement.value)) break;
    }
  }
}
