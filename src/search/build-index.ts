import type { CatalogView } from '../catalog/view.ts';
import type { EntryTrait, FieldTrait, IndexData, Trait } from './index-data.ts';
import type { IndexedField, IndexedPage } from './indexed-pages.ts';

function entryTrait({ catalog, entry }: IndexedPage): EntryTrait {
  const { kind, service, generated, deprecated } = entry;
  return { depth: 0, catalog: catalog.info.id, kind, service, generated, deprecated: deprecated && true };
}

function fieldTrait({ node: { field }, section, depth }: IndexedField): FieldTrait {
  const required = field.required || undefined;
  return { depth, section, type: field.type, required, deprecated: field.deprecated && true };
}

const SECTIONS = ['field', 'output', 'response'];

/** A number for all of a trait but its type. Building a key of text for each field would double the work. */
function variantOf({ depth, section, required, deprecated }: FieldTrait): number {
  return (
    (depth * SECTIONS.length + SECTIONS.indexOf(section)) * 4 + (required ? 2 : 0) + (deprecated ? 1 : 0)
  );
}

/** A function that gives a trait's place in the list, adding it if its key and variant are new. */
function traitTable(traits: Trait[]): (trait: Trait, key: string | undefined, variant: number) => number {
  const places = new Map<string | undefined, number[]>();
  return (trait, key, variant) => {
    if (!places.has(key)) places.set(key, []);
    const variants = places.get(key) as number[];
    variants[variant] ??= traits.push(trait) - 1;
    return variants[variant];
  };
}

function cutsOf(pages: readonly IndexedPage[]): IndexData['cuts'] {
  const structureRows = new Map<CatalogView, Map<string, number>>();
  for (const { catalog, entry, row } of pages) {
    if (entry.kind !== 'structure') continue;
    structureRows.set(catalog, (structureRows.get(catalog) ?? new Map()).set(entry.name, row));
  }
  const cuts: IndexData['cuts'] = [];
  for (const { catalog, row, fields } of pages) {
    fields.forEach(({ node }, place) => {
      const structureRow = node.cut && structureRows.get(catalog)?.get(node.field.structure as string);
      if (structureRow !== undefined) cuts.push([row + 1 + place, structureRow]);
    });
  }
  return cuts;
}

export function buildIndex(catalogs: readonly CatalogView[], pages: readonly IndexedPage[]): IndexData {
  const data: IndexData = {
    catalogs: catalogs.map(({ info: { id, title, dialect, languages } }) => ({
      id,
      title,
      dialect,
      languages,
    })),
    names: [],
    traits: [],
    rowNames: [],
    rowTraits: [],
    anchors: [],
    cuts: cutsOf(pages),
  };
  const nameNumbers = new Map<string, number>();
  const addRow = (name: string, traitId: number): void => {
    const nameNumber = nameNumbers.get(name);
    if (nameNumber === undefined) nameNumbers.set(name, data.names.push(name));
    data.rowNames.push(nameNumber ?? 0);
    data.rowTraits.push(traitId);
  };
  const traitId = traitTable(data.traits);

  for (const page of pages) {
    const trait = entryTrait(page);
    addRow(page.entry.name, traitId(trait, JSON.stringify(trait), 0));
    for (const field of page.fields) {
      const { anchor, isRepeat } = field.node;
      if (isRepeat) data.anchors.push([data.rowNames.length, anchor]);
      const ofField = fieldTrait(field);
      addRow(field.node.field.name, traitId(ofField, ofField.type, variantOf(ofField)));
    }
  }
  return data;
}
