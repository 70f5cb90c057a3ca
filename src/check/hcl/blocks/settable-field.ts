import { parseType } from '../../../catalog/field-type.ts';
import type { Field } from '../../../catalog/model/field.ts';
import { type FieldPlace, fieldPlace, type Place, referenceTo, severityAt } from '../../fields/place.ts';
import { checkDeprecation, reportUnknownField } from '../../fields/presence.ts';
import type { Scope } from '../evaluate/scope.ts';
import { wrongFormMessage } from '../module/apply-layout.ts';
import type { Name } from '../syntax/tree.ts';

/** Terraform lets a plain list or set of objects be written as blocks too. */
export function acceptsBlocks(field: Field): boolean {
  return field.block ?? (/^(?:list|set)\(object\)$/.test(field.type ?? '') || field.type === undefined);
}

export const isLabelled = (field: Field | undefined): boolean =>
  field?.block === true && parseType(field.type).collections[0] === 'map';

export function fieldNamed(place: Place | undefined, name: string): Field | undefined {
  return place?.fields?.find((field) => field.name === name);
}

/** Reports a name that cannot be set here in this form. */
export function settableField(
  name: Name,
  asBlock: boolean,
  parent: Place,
  { reporter }: Scope,
): FieldPlace | undefined {
  const output =
    parent.path === undefined ? parent.entry.outputs?.find((field) => field.name === name.text) : undefined;
  const field = fieldNamed(parent, name.text) ?? (output && { ...output, readOnly: true });
  if (!field) {
    reportUnknownField(reporter, parent, name.text, name, asBlock ? 'block' : 'argument');
    return undefined;
  }
  const place = fieldPlace(parent, field);
  if (asBlock ? !acceptsBlocks(field) : field.block) {
    const message = wrongFormMessage(name.text, !asBlock);
    reporter.report(severityAt(place), 'block-or-argument', name, message, { reference: referenceTo(place) });
    return undefined;
  }
  checkDeprecation(reporter, place, field.deprecated, name);
  return place;
}
