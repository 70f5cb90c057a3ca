import { fieldAnchor } from '../catalog/urls.ts';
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
  const traitIds = new Map<string, number>();

  const addRow = (name: string, trait: Trait, traitKey: string): void => {
    const nameNumber = nameNumbers.get(name);
    if (nameNumber === undefined) nameNumbers.set(name, data.names.push(name));
    data.rowNames.push(nameNumber ?? 0);
    if (!traitIds.has(traitKey)) traitIds.set(traitKey, data.traits.push(trait) - 1);
    data.rowTraits.push(traitIds.get(traitKey) as number);
  };

  for (const page of pages) {
    const ofEntry = entryTrait(page);
    addRow(page.entry.name, ofEntry, JSON.stringify(ofEntry));
    for (const field of page.fields) {
      const { anchor, path } = field.node;
      if (anchor !== fieldAnchor(field.section, path)) data.anchors.push([data.rowNames.length, anchor]);
      const trait = fieldTrait(field);
      const key = `${trait.depth}${trait.section}${trait.type}${trait.required ? '!' : ''}${trait.deprecated ? '-' : ''}`;
      addRow(field.node.field.name, trait, key);
    }
  }
  return data;
}
