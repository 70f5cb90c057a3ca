import type { Field } from '../../../src/catalog/model/field.ts';
import { withoutUndefined } from '../../../src/catalog/without-undefined.ts';
import type { Row } from './blocks/block.ts';
import { cellFacts } from './cell-facts.ts';
import type { CellParts } from './cell-parts.ts';
import { readFlag } from './labels.ts';
import type { PageReading } from './reading.ts';

/** Completes a field, whose name and type are known, from the rest of its row. */
export function describeField(
  field: Field,
  row: Row,
  parts: CellParts,
  owner: string,
  reading: PageReading,
): Field {
  const { description, rule, otherDefault, ...limits } = cellFacts(parts, field.type);
  if (otherDefault !== undefined) {
    const message = `Its default is ${JSON.stringify(limits.default)}, and its description says ${JSON.stringify(otherDefault)}.`;
    reading.disagree(row.line, `${owner}.${field.name}`, message);
  }
  return withoutUndefined({
    ...field,
    required: readFlag(row.cells.required),
    ...limits,
    constraints: field.constraints ? { ...field.constraints, ...limits.constraints } : limits.constraints,
    description: reading.text(description, row),
    rule: reading.text(rule, row),
  });
}
