import { type Collection, parseType } from '../catalog/field-type.ts';
import type { Entry } from '../catalog/model/entry.ts';
import type { Field } from '../catalog/model/field.ts';
import type { Dialect, EntryKind } from '../catalog/vocabulary.ts';
import { INSTANCE_NAME } from './skeleton/lines.ts';
import { yamlScalar } from './skeleton/yaml.ts';

const HCL_STEPS = { list: '[0]', set: '[*]', map: '["key"]' };

const HCL_PREFIXES: Partial<Record<EntryKind, string>> = {
  element: '',
  'data-source': 'data.',
  ephemeral: 'ephemeral.',
};

function stepsInto(chain: readonly Field[], index: number): readonly Collection[] {
  return index < chain.length - 1 ? parseType(chain[index]?.type).collections : [];
}

/** How a template reads an output. `chain` runs from the top-level output down to the field. */
export function outputReference(dialect: Dialect, entry: Entry, chain: readonly Field[]): string | undefined {
  const prefix = HCL_PREFIXES[entry.kind];
  if (dialect === 'http' || prefix === undefined) return undefined;
  if (dialect !== 'terraform') {
    const keys = chain.flatMap(({ name }, index) => [
      yamlScalar(name),
      ...stepsInto(chain, index).map((step) => (step === 'map' ? 'key' : 0)),
    ]);
    return `{ get_attribute: [${[INSTANCE_NAME, ...keys].join(', ')}] }`;
  }
  let reference = `${prefix}${entry.name}.${INSTANCE_NAME}`;
  chain.forEach(({ name }, index) => {
    reference += `.${name}`;
    for (const step of stepsInto(chain, index)) reference += HCL_STEPS[step];
  });
  return reference;
}
