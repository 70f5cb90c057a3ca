import { isComplete } from '../../../catalog/lookup.ts';
import type { CatalogView } from '../../../catalog/view.ts';
import { entryPlace, type Place } from '../../fields/place.ts';
import { rootName } from '../evaluate/reference.ts';
import { attributeOf, type Expression, stringOf } from '../syntax/tree.ts';
import { ANY, entryType, type Type } from '../values/type.ts';
import { BUILT_IN_PROVIDER } from './built-in-provider.ts';
import type { Declaration, Module } from './module.ts';

/** A setting of an entry in `required_providers`. */
export function requirementOf(module: Module, localName: string, setting: string): Expression | undefined {
  const requirement = module.requirements.get(localName);
  return requirement?.kind === 'object'
    ? requirement.items.find(({ key }) => stringOf(key) === setting)?.value
    : undefined;
}

const lastPart = (source: string): string => source.slice(source.lastIndexOf('/') + 1).toLowerCase();

/** The provider's own name, which a module may know by another. */
export function providerName(module: Module, localName: string): string {
  return lastPart(stringOf(requirementOf(module, localName, 'source')) ?? localName);
}

/** The namespace is not compared: RFS and mirrors serve the same provider under addresses of their own. */
export function catalogFor(module: Module, localName: string): CatalogView | undefined {
  const name = providerName(module, localName);
  if (name === 'terraform') return BUILT_IN_PROVIDER;
  return module.catalogs.findLast((catalog) => {
    const { dialect, providerSource, id } = catalog.info;
    if (dialect !== 'terraform') return false;
    if (providerSource !== undefined) return lastPart(providerSource) === name;
    const [first] =
      catalog.names('element').length > 0 ? catalog.names('element') : catalog.names('data-source');
    return first !== undefined && (id === name || first.startsWith(`${name}_`));
  });
}

/** The module's name for the provider of a resource or a provider block. */
export function localProviderName({ block, resource, name }: Declaration): string {
  if (!resource) return name.text;
  const chosen = attributeOf(block.body, 'provider')?.value;
  const named = chosen && (rootName(chosen) ?? stringOf(chosen)?.split('.')[0]);
  const type = resource.type.text;
  return named ?? (type.includes('_') ? type.slice(0, type.indexOf('_')) : type);
}

export function placeOf(module: Module, declaration: Declaration): Place | undefined {
  declaration.place ??= findPlace(module, declaration);
  return declaration.place;
}

function findPlace(module: Module, declaration: Declaration): Place | undefined {
  const localName = localProviderName(declaration);
  const catalog = catalogFor(module, localName);
  const { resource } = declaration;
  const entry = catalog?.get(
    resource?.kind ?? 'provider',
    resource?.type.text ?? providerName(module, localName),
  );
  // A partial entry was read from prose, which is often wrong about types and what is required.
  return catalog && entry && { ...entryPlace(catalog, entry), inferred: !isComplete(entry, 'fields') };
}

/** The type of one instance of a resource. */
export function instanceType(module: Module, declaration: Declaration): Type {
  const place = placeOf(module, declaration);
  declaration.instanceType ??= place ? entryType(place) : ANY;
  return declaration.instanceType;
}
