import { parseType } from '../catalog/field-type.ts';
import type { Entry } from '../catalog/model/entry.ts';
import type { Field } from '../catalog/model/field.ts';
import type { Dialect } from '../catalog/vocabulary.ts';
import { INSTANCE_NAME } from './skeleton/lines.ts';
import { yamlScalar } from './skeleton/yaml.ts';

const HCL_STEPS = { list: '[0]', set: '[*]', map: '["key"]' };

/** How a template reads an output. `chain` runs from the top-level output down to the field. */
export function outputReference(dialect: Dialect, entry: Entry, chain: readonly Field[]): string | undefined {
  if (dialect === 'http' || !['element', 'data-source', 'ephemeral'].includes(entry.kind)) return undefined;
  if (dialect !== 'terraform') {
    return `{ get_attribute: [${[INSTANCE_NAME, ...chain.map(({ name }) => yamlScalar(name))].join(', ')}] }`;
  }
  const prefix = entry.kind === 'element' ? '' : `${entry.kind === 'ephemeral' ? 'ephemeral' : 'data'}.`;
  const steps = chain.map(({ name, type }, index) => {
    const collections = index < chain.length - 1 ? parseType(type).collections : [];
    return `.${name}${collections.map((collection) => HCL_STEPS[collection]).join('')}`;
  });
  return `${prefix}${entry.name}.${INSTANCE_NAME}${steps.join('')}`;
}
