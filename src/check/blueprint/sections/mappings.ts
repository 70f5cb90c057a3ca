import type { Reporter } from '../../reporter.ts';
import { quote } from '../../wording.ts';
import { checkName, optionalMap, reportShape } from '../shape.ts';
import { type Pair, typeOf } from '../value.ts';
import { MAPPING_NAMING } from './outline.ts';

/** A mapping has two levels of keys, and then a string or a number. */
export function checkMapping(reporter: Reporter, { name, value }: Pair): void {
  for (const row of optionalMap(reporter, value, `The mapping ${quote(name)}`)?.pairs.values() ?? []) {
    checkName(reporter, row, MAPPING_NAMING);
    for (const leaf of optionalMap(
      reporter,
      row.value,
      `The first-level key ${quote(row.name)}`,
    )?.pairs.values() ?? []) {
      checkName(reporter, leaf, MAPPING_NAMING);
      const type = typeOf(leaf.value);
      if (type === 'string' || type === 'integer' || type === 'number') continue;
      const severity = type === 'list' || type === 'map' ? 'error' : 'warning';
      reportShape(reporter, leaf.value, `The value of ${quote(leaf.name)}`, 'a string or a number', severity);
    }
  }
}
