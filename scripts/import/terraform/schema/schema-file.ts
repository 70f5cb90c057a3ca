import type { EntryKind } from '../../../../src/catalog/vocabulary.ts';
import { parseJson } from '../../../files/parse-json.ts';
import { InputError } from '../../../files/problem.ts';
import { MEGABYTE } from '../../../files/read-text.ts';
import { type ProviderSchema, schemaFileSchema } from './format.ts';
import { checkedAt } from './place.ts';

export const MAX_SCHEMA_BYTES = 256 * MEGABYTE;
const HINT =
  'Run "terraform init", then "terraform providers schema -json", in a folder that uses the provider.';

/** One entry's part of a schema file, not yet checked. */
export interface Definition {
  kind: EntryKind;
  name: string;
  file: string;
  json(): unknown;
}

export interface SchemaProvider {
  name: string;
  /** Such as `hashicorp/aws`. Schemas of Terraform 0.12 have none. */
  address: string | undefined;
  definitions: Definition[];
}

const nameIn = (address: string): string => address.split('/').at(-1) || address;

export function parseSchemaFile(text: string, file: string): SchemaProvider[] {
  const schema = checkedAt(schemaFileSchema, parseJson(text, file), {
    file,
    path: '',
    depth: 0,
  });
  const providers = Object.entries(schema.provider_schemas ?? {});
  if (providers.length === 0)
    throw new InputError({ file, message: 'The schema holds no provider.', hint: HINT });
  return providers.map(([address, provider]) => {
    const name = nameIn(address);
    const isShared = providers.some(([other]) => other !== address && nameIn(other) === name);
    return {
      name: isShared ? address.split('/').slice(-2).join('-') : name,
      // Each tool fills in its own default registry, so a template that works with both names neither.
      address: address.includes('/')
        ? address.replace(/^registry\.(?:terraform\.io|opentofu\.org)\//, '')
        : undefined,
      definitions: definitionsOf(name, provider, file),
    };
  });
}

function definitionsOf(providerName: string, provider: ProviderSchema, file: string): Definition[] {
  const blocks = (kind: EntryKind, holders: ProviderSchema['resource_schemas'] = {}): Definition[] =>
    Object.entries(holders).map(([name, json]) => ({ kind, name, file, json: () => json }));
  return [
    ...blocks('element', provider.resource_schemas),
    ...blocks('data-source', provider.data_source_schemas),
    ...blocks('ephemeral', provider.ephemeral_resource_schemas),
    ...blocks('provider', provider.provider ? { [providerName]: provider.provider } : {}),
    ...Object.entries(provider.functions ?? {}).map(
      ([name, json]): Definition => ({ kind: 'function', name, file, json: () => json }),
    ),
  ];
}
