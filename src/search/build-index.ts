import type { CatalogView } from '../catalog/view.ts';
import type { EntryTrait, IndexData, Trait } from './index-data.ts';
import type { IndexedPage } from './indexed-pages.ts';
import { fieldTrait } from './page-rows.ts';

function entryTrait({ catalog, entry }: IndexedPage): EntryTrait {
  const { kind, service, generated, deprecated } = entry;
  return { depth: 0, catalog: catalog.info.id, kind, service, generated, deprecated: deprecated && true };
}

/** A function that gives a trait's place in the list, making it if its key and variant are new. */
function traitTable(
  traits: Trait[],
  make: (key: string, variant: number) => Trait,
): (key: string, variant: number) => number {
  const places = new Map<string, number[]>();
  return (key, variant) => {
    const variants = places.get(key) ?? [];
    if (variants.length === 0) places.set(key, variants);
    variants[variant] ??= traits.push(make(key, variant)) - 1;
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
  for (const { catalog, row, rows } of pages) {
    for (const [place, structure] of rows.cuts) {
      const structureRow = structureRows.get(catalog)?.get(structure);
      if (structureRow !== undefined) cuts.push([row + 1 + place, structureRow]);
    }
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
  const entryTraitId = traitTable(data.traits, (json) => JSON.parse(json));
  const fieldTraitId = traitTable(data.traits, fieldTrait);

  for (const page of pages) {
    const { names, types, variants, anchors } = page.rows;
    addRow(page.entry.name, entryTraitId(JSON.stringify(entryTrait(page)), 0));
    names.forEach((name, place) => {
      addRow(name, fieldTraitId(types[place] as string, variants[place] as number));
    });
    for (const [place, anchor] of anchors) data.anchors.push([page.row + 1 + place, anchor]);
  }
  return data;
}
