import { type Collection, parseType } from '../catalog/field-type.ts';
import type { Entry } from '../catalog/model/entry.ts';
import type { Field } from '../catalog/model/field.ts';
import type { Dialect } from '../catalog/vocabulary.ts';
import { INSTANCE_NAME } from './skeleton/lines.ts';
import { yamlScalar } from './skeleton/yaml.ts';

const HCL_STEPS = { list: '[0]', set: '[*]', map: '["key"]' };

/** How a template reads an output. `chain` runs from the top-level output down to the field. */
export function outputReference(dialect: Dialect, entry: Entry, chain: readonly Field[]): string | undefined {
  if (dialect === 'http' || !['element', 'data-source', 'ephemeral'].includes(entry.kind)) return undefined;
  const stepsInto = (index: number): Collection[] =>
    index < chain.length - 1 ? parseType(chain[index]?.type).collections : [];
  if (dialect !== 'terraform') {
    const keys = chain.flatMap(({ name }, index) => [
      yamlScalar(name),
      ...stepsInto(index).map((step) => (step === 'map' ? 'key' : 0)),
    ]);
    return `{ get_attribute: [${[INSTANCE_NAME, ...keys].join(', ')}] }`;
  }
  const prefix = entry.kind === 'element' ? '' : `${entry.kind === 'ephemeral' ? 'ephemeral' : 'data'}.`;
  const steps = chain.map(
    ({ name }, index) =>
      `.${name}${stepsInto(index)
        .map((step) => HCL_STEPS[step])
        .join('')}`,
  );
  return `${prefix}${entry.name}.${INSTANCE_NAME}${steps.join('')}`;
}
