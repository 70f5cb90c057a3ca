import type { CatalogView } from '../../catalog/view.ts';
import type { TemplateFile } from '../finding.ts';
import type { InputValues, Plan } from '../plan.ts';
import { readBlueprint } from './read/read-blueprint.ts';
import { runBlueprint } from './run.ts';

/** Plans as much as it can: a missing input or a faulty call gives a finding and an unknown value. It never throws. */
export function planBlueprint(
  file: TemplateFile,
  catalogs: readonly CatalogView[],
  values: InputValues = new Map(),
): Plan {
  const { inputs, steps, outputs, skipped, findings, secrets } = runBlueprint(
    readBlueprint(file),
    catalogs,
    values,
  );
  return { inputs, steps, outputs, skipped, findings, secrets };
}
