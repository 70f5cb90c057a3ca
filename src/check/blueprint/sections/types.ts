import { AOS_PREFIX, withoutAosPrefix } from '../../../catalog/lookup.ts';
import type { CatalogView } from '../../../catalog/view.ts';
import { type Place, placeOfType, referenceTo } from '../../fields/place.ts';
import { checkDeprecation } from '../../fields/presence.ts';
import type { Reporter } from '../../reporter.ts';
import { reportUnknownName } from '../../unknown-name.ts';
import { quote } from '../../wording.ts';
import { optionalScalar } from '../shape.ts';
import { childOf, type ScalarValue } from '../value.ts';
import { checkPrefix, type Outline } from './outline.ts';

function findType(
  reporter: Reporter,
  catalogs: readonly CatalogView[],
  type: ScalarValue,
): Place | undefined {
  const known = placeOfType(catalogs, 'element', type.text);
  if (known) return known;
  const bare = withoutAosPrefix(type.text);
  // A misspelt prefix is part of the name, so the candidates then get the right one.
  const prefix =
    bare === type.text && bare.split('.').length > 2 ? AOS_PREFIX : type.text.slice(0, -bare.length);
  reportUnknownName(reporter, {
    rule: 'unknown-type',
    name: type.text,
    span: type,
    candidates: catalogs.flatMap((catalog) => catalog.names('element').map((name) => prefix + name)),
    message: `There is no element type ${quote(type.text)}.`,
  });
  return undefined;
}

/** The catalog entry of each element, or of each policy, whose type is known. `catalogs` are those of AOS. */
export function resolveTypes(
  reporter: Reporter,
  catalogs: readonly CatalogView[],
  outline: Outline,
  section: 'node_templates' | 'policies',
): Map<string, Place> {
  const places = new Map<string, Place>();
  for (const { name, value } of outline[section].values()) {
    const type = optionalScalar(reporter, childOf(value, 'type'), 'The type', 'the name of an element type');
    const place = type && catalogs.length > 0 ? findType(reporter, catalogs, type) : undefined;
    if (!type || !place) continue;
    places.set(name, place);
    checkPrefix(reporter, outline, type.text, withoutAosPrefix(type.text), type);
    checkDeprecation(reporter, place, place.entry.deprecated, type);
    const details = { found: type.text, reference: referenceTo(place) };
    if (section === 'policies' && !place.entry.policy) {
      reporter.error(
        'wrong-section',
        type,
        `${place.entry.name} is not a policy type. Write it under node_templates.`,
        details,
      );
    } else if (section === 'node_templates' && place.entry.policy) {
      // The reference lists policy types among its elements too, so AOS may accept this.
      reporter.warning(
        'wrong-section',
        type,
        `${place.entry.name} is a policy type. Write it under policies.`,
        details,
      );
    }
  }
  return places;
}
